package dev.cairn.link.framework.go;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.cairn.catalog.Endpoint;
import dev.cairn.core.Texts;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.code.CallChains;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Symbol;
import dev.cairn.link.match.Address;
import dev.cairn.link.match.Route;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What one call of a router's method adds to it. */
sealed interface Registration {
    Set<String> VERBS = Texts.wordSet("""
            GET POST PUT PATCH DELETE HEAD OPTIONS CONNECT TRACE Get Post Put Patch Delete Head Options Connect Trace
            """);

    /** The others take the method before the path, or serve any. */
    Set<String> NAMES = Sets.union(
            VERBS, Texts.wordSet("Any All Handle HandleFunc Handler HandlerFunc Method MethodFunc Add Match Mount"));

    /** The pattern of net/http: a method, a host and a path. */
    Pattern MUX_PATTERN = Pattern.compile("(?:(\\S+)\\s+)?(?:[\\w.-]+(?=/))?(.*)", Pattern.DOTALL);

    String REST = "*rest";

    /** @param function null if a library answers, or it is not known */
    record Handler(
            String router,
            String method,
            String path,
            @Nullable Symbol function) implements Registration {}

    record Mount(String parent, String prefix, String child, Code at) implements Registration {}

    static List<Registration> of(Code call) {
        List<Code> arguments = NAMES.contains(call.name()) ? call.arguments() : List.of();
        Code receiver = arguments.isEmpty() ? null : call.receiver();
        Router router = receiver == null ? null : Router.of(receiver);
        if (router == null) {
            return List.of();
        }
        RouterLibrary library = router.library();
        String name = call.name();
        if (library == RouterLibrary.GORILLA) {
            return ofGorilla(router, call);
        }
        boolean methodFirst = !VERBS.contains(name) && !name.matches("Any|All") && arguments.size() > 2;
        boolean handles = name.matches("Handle(Func)?");
        int pathAt = methodFirst ? 1 : 0;
        if (arguments.size() < pathAt + 2 || (library == RouterLibrary.NET_HTTP && !handles)) {
            return List.of();
        }
        // Middleware comes before the handler, but for echo.
        Code handler = library == RouterLibrary.ECHO ? arguments.get(pathAt + 1) : Iterables.getLast(arguments);
        String path = arguments.get(pathAt).text();
        Matcher parts = MUX_PATTERN.matcher(path);
        if (name.equals("Mount")) {
            Router place = router.under(path);
            Router child = Served.by(handler).router();
            return child != null && child.library() == library
                    ? List.of(new Mount(place.id(), place.prefix(), child.id(), call))
                    : serving(place.under(REST), List.of(), handler);
        }
        if (handles && !methodFirst && parts.matches()) {
            boolean subtree = library == RouterLibrary.NET_HTTP && path.endsWith("/");
            return serving(
                    router.under(parts.group(2).replace("{$}", "") + (subtree ? REST : "")),
                    parts.group(1) == null ? List.of() : GoValues.known(List.of(parts.group(1))),
                    handler);
        }
        List<String> methods = VERBS.contains(name) ? List.of(name) : GoValues.methods(arguments.subList(0, pathAt));
        return serving(router.under(path), methods, handler);
    }

    /** Its routes are built by a chain, in any order. */
    private static List<Registration> ofGorilla(Router router, Code call) {
        List<String> methods = router.methods();
        for (Code next : CallChains.after(call, "Methods")) {
            methods = GoValues.methods(next.arguments());
        }
        List<Code> arguments = call.arguments();
        if (call.name().matches("Handler(Func)?")) {
            return serving(router.under(router.subtree() ? REST : ""), methods, arguments.get(0));
        }
        return call.name().matches("Handle(Func)?") && arguments.size() == 2
                ? serving(router.under(arguments.get(0).text()), methods, arguments.get(1))
                : List.of();
    }

    private static List<Registration> serving(Router place, List<String> methods, Code handler) {
        Served served = Served.by(handler);
        Router child = served.router();
        if (child != null) {
            // It sees the whole path, but for what is stripped.
            String parent = place.library() == RouterLibrary.NET_HTTP ? place.id() : "";
            return List.of(new Mount(parent, served.stripped(), child.id(), handler));
        }
        String path = place.prefix();
        // Such a route would match every request; the callers of a helper say more.
        boolean vague = path.contains(Endpoint.UNKNOWN)
                && (Address.of(path).literals().isEmpty()
                        || (path.endsWith(Endpoint.UNKNOWN) && served.function() == null));
        return vague
                ? List.of()
                : Lists.map(
                        methods.isEmpty() ? List.of(Route.ANY_METHOD) : methods,
                        method -> new Handler(place.id(), method, path, served.function()));
    }
}
