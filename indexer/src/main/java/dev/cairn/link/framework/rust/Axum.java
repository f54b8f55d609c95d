package dev.cairn.link.framework.rust;

import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.link.LinkEnd;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Handlers;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.Patterns;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import dev.cairn.link.match.Route;
import dev.cairn.link.match.UrlPaths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** axum's routes. A router is known by the {@code Router::new()} or the parameter that its chain of calls starts at. */
final class Axum implements Framework {
    private static final Set<String> NAMES = Set.of("Router", "route", "nest", "merge");
    private static final Set<String> BUILDING = Set.of("route", "route_service", "nest", "nest_service", "merge");
    private static final Pattern METHOD_FILTER = Pattern.compile("MethodFilter::([A-Z]+)");
    private static final int LONGEST_METHOD_CHAIN = 32;

    @Override
    public boolean isUsedIn(SourceFile file) {
        return (file.imports("axum") && file.uses(NAMES))
                || (file.uses(Set.of("Router")) && file.uses(BUILDING))
                || (file.writesUrl() && file.uses(Set.of("nest")));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        AxumRouters routers = new AxumRouters();
        // A chain is written from its innermost call.
        List<Code> calls = new ArrayList<>(file.calls());
        calls.sort(Comparator.comparingInt(call -> call.node().end()));
        for (Code call : calls) {
            List<Code> arguments = call.arguments();
            if (!BUILDING.contains(call.name())) {
                handOver(call, routers, findings);
            } else if (!arguments.isEmpty()) {
                routers.of(call).stream().findFirst().ifPresent(router -> add(router, call, routers, findings));
            }
        }
    }

    private static void add(String router, Code call, AxumRouters routers, Findings findings) {
        List<Code> arguments = call.arguments();
        Code last = Iterables.getLast(arguments);
        String path = arguments.size() == 1
                ? ""
                : Patterns.ofColons(Patterns.ofBraces(arguments.get(0).text()));
        if (call.name().equals("route")) {
            if (!path.equals(Endpoint.UNKNOWN)) {
                methods(last, 0, (method, handler) -> findings.route(router, method, path, handler, call.line()));
            }
            return;
        }
        Set<String> children = routers.of(last);
        children.forEach(child -> findings.mount(router, path, child, call));
        if (children.isEmpty() && call.name().endsWith("_service")) {
            String served = call.name().startsWith("nest") ? UrlPaths.join(path, "{*rest}") : path;
            findings.route(router, Route.ANY_METHOD, served, call.target(), call.line());
        }
    }

    /** Reads a chain such as {@code get(list).post(create).layer(auth)}. */
    private static void methods(Code value, int depth, BiConsumer<String, LinkEnd.Target> found) {
        Code call = value.origin();
        if (!call.isCall() || depth == LONGEST_METHOD_CHAIN) {
            return;
        }
        String name = call.name().replaceFirst("_service$", "");
        Code argument = Iterables.getLast(call.arguments(), null);
        if (argument != null && (HttpMethods.LOWER_CASE.contains(name) || name.matches("any|trace|connect"))) {
            found.accept(name.equals("any") ? Route.ANY_METHOD : name, handler(argument));
        } else if (argument != null && name.equals("on")) {
            METHOD_FILTER
                    .matcher(call.arguments().get(0).origin().source())
                    .results()
                    .forEach(method -> found.accept(method.group(1), handler(argument)));
        } else if (argument != null && name.equals("merge")) {
            methods(argument, depth + 1, found);
        }
        Code receiver = call.receiver();
        if (receiver != null) {
            methods(receiver, depth + 1, found);
        }
    }

    private static LinkEnd.Target handler(Code value) {

        Code receiver = value.isCall() && value.name().matches("layer|with_state") ? value.receiver() : null;
        return receiver == null ? Handlers.of(value) : handler(receiver);
    }

    private static void handOver(Code call, AxumRouters routers, Findings findings) {
        Symbol function = call.arguments().isEmpty() ? null : call.symbol();
        if (function == null || !function.kind().isCallable()) {
            return;
        }
        Lists.forEachPair(call.arguments(), function.parameters(), (argument, parameter) -> {
            if (AxumRouters.isRouter(parameter.type())) {
                routers.of(argument).forEach(router -> findings.mount(router, "", parameter.id(), call));
            }
        });
    }
}
