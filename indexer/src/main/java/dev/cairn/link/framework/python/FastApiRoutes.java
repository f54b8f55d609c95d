package dev.cairn.link.framework.python;

import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.LinkEnd;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Handlers;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.Patterns;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** FastAPI's routes, routers and mounted applications. */
final class FastApiRoutes implements Framework {
    static final LibraryClass ROUTER = new LibraryClass("fastapi|starlette", "FastAPI", "APIRouter", "Starlette");

    /** A WebSocket is opened with GET. */
    private static final Set<String> SOCKETS =
            Set.of("websocket", "websocket_route", "add_api_websocket_route", "add_websocket_route");

    private static final Set<String> LISTING_METHODS = Set.of("api_route", "route", "add_api_route", "add_route");
    private static final Set<String> OWN_CALLS = Set.of("include_router", "add_api_route", "add_api_websocket_route");

    /** A route as one call declares it. */
    record Operation(Code call, Code router, String name, LinkEnd.Target handler) {}

    @Override
    public boolean isUsedIn(SourceFile file) {
        return mayDeclare(file);
    }

    static boolean mayDeclare(SourceFile file) {
        return file.imports("fastapi", "starlette") || file.uses(OWN_CALLS) || Python.hasRouteDecorator(file);
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Code call : file.calls()) {
            Operation route = declaredBy(call);
            if (route != null) {
                route(route, findings);
            } else if (call.name().equals("include_router")) {
                include(call, findings);
            } else if (call.name().equals("mount")) {
                mount(call, findings);
            } else if (call.named("prefix") != null && ROUTER.isMadeBy(call)) {
                findings.mountByDefault(prefixOf(call), call.id(), call);
            } else {
                findings.passRouters(call, argument -> !argument.name().isEmpty() && ROUTER.hasInstance(argument));
            }
        }
    }

    static @Nullable Operation declaredBy(Code call) {
        String name = call.name();
        Code router = call.receiver();
        if (router == null
                || !(HttpMethods.LOWER_CASE.contains(name) || SOCKETS.contains(name) || LISTING_METHODS.contains(name))
                || call.argument(0, "path") == null) {
            return null;
        }
        Symbol function = Python.decorated(call);
        Code endpoint = name.startsWith("add_") ? call.argument(1, "endpoint", "route") : applied(call);
        if ((function == null && endpoint == null) || !isRouter(router, call)) {
            return null;
        }
        return function != null
                ? new Operation(call, router, function.name(), function.target())
                : new Operation(call, router, Objects.requireNonNull(endpoint).name(), Handlers.of(endpoint));
    }

    /** The routers that a call of "include_router" includes. */
    static List<Code> included(Code call) {
        Code parent = call.receiver();
        Code child = call.argument(0, "router");
        return parent == null || child == null || !isRouter(parent, call) ? List.of() : Python.each(child);
    }

    /** The function in {@code router.get("/")(function)}. */
    private static @Nullable Code applied(Code call) {
        Node outer = call.node().parent();
        return outer != null && Nodes.is(outer, "call") ? call.at(outer).argument(0) : null;
    }

    private static boolean isRouter(Code value, Code call) {
        return ROUTER.hasInstance(value)
                || (OWN_CALLS.contains(call.name()) && value.library().indexOf('.') < 0)
                || (call.file().imports("fastapi") && Python.isOpenParameter(value));
    }

    private static void route(Operation route, Findings findings) {
        Code call = route.call();
        List<String> methods = HttpMethods.LOWER_CASE.contains(call.name())
                ? List.of(call.name().toUpperCase(Locale.ROOT))
                : Python.methods(call.named("methods"), List.of("GET"));
        for (Code path : Python.each(Objects.requireNonNull(call.argument(0, "path")))) {
            Views.declare(
                    findings,
                    route.router().id(),
                    pattern(path.text()),
                    Python.text(call.named("name"), route.name()),
                    Views.handlers(methods, route.handler()),
                    call.line());
        }
    }

    private static void include(Code call, Findings findings) {
        for (Code child : included(call)) {
            Code made = child.origin();
            String prefix = prefixOf(call) + (ROUTER.isMadeBy(made) ? prefixOf(made) : "");
            findings.mount(Objects.requireNonNull(call.receiver()).id(), prefix, child.id(), call);
        }
    }

    private static void mount(Code call, Findings findings) {
        Code parent = call.receiver();
        Code path = call.argument(0, "path");
        Code child = call.argument(1, "app");
        if (parent != null && path != null && child != null && isRouter(parent, call)) {
            // An application's dependencies must not reach one that is mounted in it.
            boolean guarded = parent.origin().named("dependencies") != null;
            findings.mount(guarded ? "" : parent.id(), pattern(path.text()), child.id(), call);
        }
    }

    private static String prefixOf(Code call) {
        return pattern(Python.text(call.named("prefix"), ""));
    }

    private static String pattern(String path) {
        return Patterns.ofBraces(path);
    }
}
