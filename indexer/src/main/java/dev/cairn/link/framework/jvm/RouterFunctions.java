package dev.cairn.link.framework.jvm;

import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Handlers;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import dev.cairn.link.match.Route;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Spring's functional routes, in Java's builders and Kotlin's DSL. Each function and each nest is a router. */
final class RouterFunctions implements Framework {
    private static final String[] PACKAGES = {
        "org.springframework.web.reactive.function.server", "org.springframework.web.servlet.function"
    };
    private static final Set<String> ROUTES = Set.of("route", "andRoute");
    private static final Set<String> NESTS = Set.of("nest", "andNest", "path");
    private static final Set<String> MAKERS =
            Set.of("RouterFunction", "RouterFunctions", "route", "router", "coRouter");
    private static final Set<String> DSLS = Set.of("RouterFunctionDsl", "CoRouterFunctionDsl");
    private static final Set<String> PATHLESS =
            Set.of("accept", "contentType", "headers", "method", "methods", "param", "queryParam", "version");
    private static final Pattern ROUTING = Pattern.compile("RouterFunction|Builder");
    private static final int DEEPEST_PREDICATE = 8;

    /** What a predicate asks of a request. */
    private record Asked(String method, String path) {
        static final Asked ANY = new Asked(Route.ANY_METHOD, "");
        static final Asked UNKNOWN = new Asked(Route.ANY_METHOD, Endpoint.UNKNOWN);

        Asked and(Asked other) {
            return new Asked(
                    method.equals(Route.ANY_METHOD) ? other.method : method,
                    path.isEmpty() || (equals(UNKNOWN) && !other.path.isEmpty()) ? other.path : path);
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
        for (Code call : file.calls()) {
            if (isNest(call) || isRoute(call) || makesRoutes(call)) {
                read(call, routerOf(call, nests), findings);
                serve(call, findings);
            }
        }
    }

    private static void read(Code call, String router, Findings findings) {
        List<Code> arguments = call.arguments();
        if (isNest(call)) {
            Code predicate = arguments.size() == 2 ? arguments.get(0) : Objects.requireNonNull(call.receiver());
            asked(predicate, 0).forEach(each -> findings.mount(router, Mapping.pattern(each.path()), idOf(call), call));
        } else if (isRoute(call)) {
            // What documents a route may follow its handler.
            Code handler = Iterables.find(arguments, RouterFunctions::isHandler, Iterables.getLast(arguments));
            for (Asked each : handler.equals(arguments.get(0)) ? List.of(Asked.ANY) : asked(arguments.get(0), 0)) {
                String method = HttpMethods.UPPER_CASE.contains(call.name()) ? call.name() : each.method();
                findings.route(router, method, Mapping.pattern(each.path()), Handlers.of(handler), call.line());
            }
        } else {
            findings.mount(router, "", Objects.requireNonNull(call.symbol()).id(), call);
        }
    }

    /** Only a bean's routes are known to lie at the root. Other code may put any path before those of a function. */
    private static void serve(Code call, Findings findings) {
        Symbol function = functionAround(call);
        Code code = Objects.requireNonNullElse(function.code(), call);
        if (function.annotation("Bean") != null) {
            findings.mount(SpringControllers.dispatcher(function, findings), "", function.id(), code);
        } else {
            findings.mountByDefault(Endpoint.UNKNOWN, function.id(), code);
        }
    }

    /** Whether it calls a function of the project's that returns routes, or adds them to a builder. */
    private static boolean makesRoutes(Code call) {
        Symbol function = call.symbol();
        if (function == null || !Types.isMethod(function) || !function.file().imports(PACKAGES)) {
            return false;
        }
        Code result = function.type();
        return result == null
                || ROUTING.matcher(result.source()).find()
                || function.parameters().stream()
                        .map(Symbol::type)
                        .anyMatch(type ->
                                type != null && ROUTING.matcher(type.source()).find());
    }

    private static boolean isHandler(Code argument) {
        Symbol type = argument.type();
        return argument.node().type().name().matches("lambda_\\w+|\\w+_reference")
                || argument.typeName().equals("HandlerFunction")
                || (type != null && type.supertypeNames().contains("HandlerFunction"));
    }

    private static boolean isNest(Code call) {
        int count = NESTS.contains(call.name()) ? call.arguments().size() : 0;
        return count == 2 || (count == 1 && call.name().equals("nest") && call.receiver() != null);
    }

    /** With one argument, {@code GET("/a")} is a predicate and {@code GET(handler)} a route. */
    private static boolean isRoute(Code call) {
        List<Code> arguments = call.arguments();
        if (!HttpMethods.UPPER_CASE.contains(call.name()) || arguments.size() != 1) {
            return arguments.size() > 1
                    && (HttpMethods.UPPER_CASE.contains(call.name()) || ROUTES.contains(call.name()));
        }
        return isHandler(arguments.get(0));
    }

    private static List<Asked> asked(Code written, int depth) {
        Code predicate = written.origin();
        String name = predicate.isCall() ? predicate.name() : "";
        Code argument = predicate.argument(0);
        Code receiver = predicate.receiver();
        if (depth > DEEPEST_PREDICATE) {
            return List.of(Asked.ANY);
        }
        if (written.typeName().equals("String") || !written.text().equals(Endpoint.UNKNOWN)) {
            return List.of(new Asked(Route.ANY_METHOD, Addresses.text(written)));
        }
        if (argument == null) {
            return List.of(name.equals("all") ? Asked.ANY : Asked.UNKNOWN);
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
        if (HttpMethods.UPPER_CASE.contains(name) || name.equals("path")) {
            return List.of(new Asked(name.equals("path") ? Route.ANY_METHOD : name, Addresses.text(argument)));
        }
        if (name.equals("method") && HttpMethods.UPPER_CASE.contains(argument.name())) {
            return List.of(new Asked(argument.name(), ""));
        }
        return List.of(PATHLESS.contains(name) ? Asked.ANY : Asked.UNKNOWN);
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
        return functionAround(call).id();
    }

    private static Symbol functionAround(Code call) {
        Symbol holder = call.holder();
        while (!holder.isIndexed() && holder.parent() != null) {
            holder = Objects.requireNonNull(holder.parent());
        }
        return holder;
    }
}
