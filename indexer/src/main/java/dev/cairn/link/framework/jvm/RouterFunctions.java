package dev.cairn.link.framework.jvm;

import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Handlers;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import dev.cairn.link.match.Route;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Spring's functional routes, in Java's builders and Kotlin's DSL. Each function and each nest is a router. */
final class RouterFunctions implements Framework {
    private static final String[] PACKAGES = {
        "org.springframework.web.reactive.function.server", "org.springframework.web.servlet.function"
    };
    private static final Set<String> METHODS = Set.of("GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS");
    private static final Set<String> ROUTES = Set.of("route", "andRoute");
    private static final Set<String> NESTS = Set.of("nest", "andNest", "path");
    private static final Set<String> MAKERS =
            Set.of("RouterFunction", "RouterFunctions", "route", "router", "coRouter");
    private static final Set<String> DSLS = Set.of("RouterFunctionDsl", "CoRouterFunctionDsl");
    private static final int DEEPEST_PREDICATE = 8;

    /** What a predicate asks of a request. */
    private record Asked(String method, String path) {
        static final Asked ANY = new Asked(Route.ANY_METHOD, "");

        Asked and(Asked other) {
            return new Asked(
                    method.equals(Route.ANY_METHOD) ? other.method : method, path.isEmpty() ? other.path : path);
        }
    }

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports(PACKAGES) && (file.uses(MAKERS) || file.uses(DSLS));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        Map<Node, String> nests = new HashMap<>();
        for (Code nest : Lists.filter(file.calls(), RouterFunctions::isNest)) {
            Code inner = Iterables.getLast(nest.arguments());
            nests.put(inner.node(), idOf(nest));
            if (!inner.isCall() && inner.origin().file().equals(file)) {
                nests.put(inner.origin().node(), idOf(nest));
            }
        }
        file.calls().forEach(call -> read(call, nests, findings));
        for (Symbol function : Lists.filter(file.symbols(), Types::isMethod)) {
            Code code = function.annotation("Bean") == null ? null : function.code();
            if (code != null) {
                findings.mount(SpringControllers.dispatcher(function, findings), "", function.id(), code);
            }
        }
    }

    private static void read(Code call, Map<Node, String> nests, Findings findings) {
        List<Code> arguments = call.arguments();
        if (isNest(call)) {
            Code predicate = arguments.size() == 2 ? arguments.get(0) : Objects.requireNonNull(call.receiver());
            for (Asked each : asked(predicate, 0)) {
                findings.mount(routerOf(call, nests), Mapping.pattern(each.path()), idOf(call), call);
            }
        } else if (isRoute(call)) {
            List<Asked> asked = arguments.size() > 1 ? asked(arguments.get(0), 0) : List.of(Asked.ANY);
            for (Asked each : asked) {
                findings.route(
                        routerOf(call, nests),
                        METHODS.contains(call.name()) ? call.name() : each.method(),
                        Mapping.pattern(each.path()),
                        Handlers.of(Iterables.getLast(arguments)),
                        call.line());
            }
        } else {
            Symbol function = call.symbol();
            if (function != null && Types.isMethod(function) && function.file().imports(PACKAGES)) {
                findings.mount(routerOf(call, nests), "", function.id(), call);
            }
        }
    }

    private static boolean isNest(Code call) {
        int count = NESTS.contains(call.name()) ? call.arguments().size() : 0;
        return count == 2 || (count == 1 && call.name().equals("nest") && call.receiver() != null);
    }

    /** With one argument, {@code GET("/a")} is a predicate and {@code GET(handler)} a route. */
    private static boolean isRoute(Code call) {
        List<Code> arguments = call.arguments();
        if (!METHODS.contains(call.name()) || arguments.size() != 1) {
            return arguments.size() > 1 && (METHODS.contains(call.name()) || ROUTES.contains(call.name()));
        }
        return arguments.get(0).node().type().name().matches("lambda_\\w+|\\w+_reference");
    }

    private static List<Asked> asked(Code written, int depth) {
        Code predicate = written.origin();
        String name = predicate.isCall() ? predicate.name() : "";
        Code argument = predicate.argument(0);
        Code receiver = predicate.receiver();
        if (depth > DEEPEST_PREDICATE) {
            return List.of(Asked.ANY);
        }
        if (argument == null) {
            String type = written.typeName();
            String path = written.text();
            boolean other = predicate.isCall() || (path.equals(Endpoint.UNKNOWN) && !type.equals("String"));
            return List.of(other ? Asked.ANY : new Asked(Route.ANY_METHOD, Addresses.text(written)));
        }
        if (receiver != null && (name.equals("and") || name.equals("or"))) {
            List<Asked> first = asked(receiver, depth + 1);
            List<Asked> second = asked(argument, depth + 1);
            return name.equals("or")
                    ? Lists.concat(first, second)
                    : first.stream()
                            .flatMap(each -> second.stream().map(each::and))
                            .distinct()
                            .toList();
        }
        if (METHODS.contains(name) || name.equals("path")) {
            return List.of(new Asked(name.equals("path") ? Route.ANY_METHOD : name, Addresses.text(argument)));
        }
        return List.of(
                name.equals("method") && METHODS.contains(argument.name())
                        ? new Asked(argument.name(), "")
                        : Asked.ANY);
    }

    private static String idOf(Code nest) {
        return nest.file().path() + "@" + nest.node().index();
    }

    private static String routerOf(Code call, Map<Node, String> nests) {
        for (Node outer = call.node(); outer != null; outer = outer.parent()) {
            if (nests.containsKey(outer)) {
                return nests.get(outer);
            }
        }
        Symbol holder = call.holder();
        while (!holder.isIndexed() && holder.parent() != null) {
            holder = Objects.requireNonNull(holder.parent());
        }
        return holder.id();
    }
}
