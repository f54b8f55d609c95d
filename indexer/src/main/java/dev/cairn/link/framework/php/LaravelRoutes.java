package dev.cairn.link.framework.php;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.cairn.catalog.Endpoint;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.LinkEnd;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.code.CallChains;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.match.Route;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Laravel's routes. Each file is a router, which the groups that load it mount. */
final class LaravelRoutes implements Framework {
    private static final Set<String> OTHERS = Texts.wordSet("""
            any match view redirect permanentRedirect fallback group
            resource apiResource resources apiResources singleton apiSingleton
            """);
    private static final Pattern API_FILE = Pattern.compile("(.*/)?routes/api\\.php");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.uses(Set.of("Route", "withRouting"))
                || (isInRoutes(file) && (file.uses(HttpMethods.LOWER_CASE) || file.uses(OTHERS)));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        if (API_FILE.matcher(file.path()).matches()) {
            findings.mountByDefault("api", file.path(), file.root());
        }
        mountRequired(file, findings);
        for (Code call : file.calls()) {
            String name = call.name();
            Code api = name.equals("withRouting") ? call.named("api") : null;
            if (api != null) {
                Code prefix = call.named("apiPrefix");
                RouteGroup group = new RouteGroup(prefix == null ? "api" : prefix.text(), "", "", null);
                api.elements().forEach(each -> mount(group, each, findings));
            } else if ((HttpMethods.LOWER_CASE.contains(name) || OTHERS.contains(name)) && isOnRouter(call)) {
                read(call, RouteGroup.around(call).within(call), findings);
            }
        }
    }

    private static boolean isInRoutes(SourceFile file) {
        return ("/" + file.path()).contains("/routes/");
    }

    private static boolean isOnRouter(Code call) {
        List<Code> chain = CallChains.upTo(call);
        String start = Chains.start(call);
        // Route::current() and the like give something else.
        boolean building = chain.subList(0, chain.size() - 1).stream()
                .noneMatch(each -> each.name().matches("current.*|get.*"));
        return building
                && !call.arguments().isEmpty()
                && (start.equals("Route") || (start.equals("$router") && isInRoutes(call.file())));
    }

    private static void read(Code call, RouteGroup group, Findings findings) {
        List<Code> arguments = call.arguments();
        Code first = arguments.get(0);
        Code last = Iterables.getLast(arguments);
        switch (call.name()) {
            case "group" -> last.elements().forEach(each -> mount(group, each, findings));
            case "resources", "apiResources" ->
                first.entries().forEach((name, controller) -> resource(call, group, name, controller, findings));
            case "resource", "apiResource", "singleton", "apiSingleton" ->
                resource(call, group, first.text(), Iterables.get(arguments, 1, first), findings);
            case "fallback" -> route(call, group, "GET", "{*rest}", LaravelActions.of(first, group), findings);
            case "view" -> route(call, group, "GET", first.text(), call.target(), findings);
            case "redirect", "permanentRedirect" ->
                route(call, group, Route.ANY_METHOD, first.text(), call.target(), findings);
            case "match" -> {
                for (Code method : arguments.size() == 3 ? first.elements() : List.<Code>of()) {
                    route(
                            call,
                            group,
                            method.text(),
                            arguments.get(1).text(),
                            LaravelActions.of(last, group),
                            findings);
                }
            }
            default -> {
                String method = call.name().equals("any") ? Route.ANY_METHOD : call.name();
                route(call, group, method, first.text(), LaravelActions.of(last, group), findings);
            }
        }
    }

    private static void route(
            Code call, RouteGroup group, String method, String own, LinkEnd.Target handler, Findings findings) {
        if (own.equals(Endpoint.UNKNOWN)) {
            return;
        }
        String path = group.path(own);
        // A parameter that may hold slashes is the rest of the path.
        for (Code where : CallChains.after(call, "where")) {
            Map<String, Code> limits = new LinkedHashMap<>();
            List<Code> arguments = where.arguments();
            if (arguments.size() == 2) {
                limits.put(arguments.get(0).text(), arguments.get(1));
            } else {
                arguments.forEach(each -> limits.putAll(each.entries()));
            }
            for (String name : Maps.filterValues(limits, limit -> limit.text().matches(".*(?<!\\\\)\\.[*+].*"))
                    .keySet()) {
                path = path.replace("{" + name + "?}", "{" + name + "}").replace("{" + name + "}", "{*" + name + "}");
            }
        }
        Code named = Lists.firstOf(CallChains.after(call, "name"), each -> each.argument(0));
        Code name = named == null ? Iterables.getLast(call.arguments()).property("as") : named;
        add(call, method, path, name == null ? "" : group.name() + name.text(), handler, findings);
    }

    private static void resource(Code call, RouteGroup group, String name, Code controller, Findings findings) {
        for (LaravelResource.Entry entry : LaravelResource.entries(call, name)) {
            LinkEnd.Target handler = LaravelActions.of(controller, entry.action(), group);
            add(call, entry.method(), group.path(entry.path()), group.name() + entry.name(), handler, findings);
        }
    }

    private static void add(
            Code call, String method, String path, String name, LinkEnd.Target handler, Findings findings) {
        String router = call.file().path();
        findings.route(router, method, path, handler, call.line());
        if (!name.isEmpty()) {
            Endpoint.Terms terms =
                    new Endpoint.Terms(Endpoint.Role.ROUTE_NAME, name, method.toUpperCase(Locale.ROOT), router);
            findings.add(terms, call.line(), handler, null);
        }
    }

    private static void mountRequired(SourceFile file, Findings findings) {
        Deque<Node> open = new ArrayDeque<>(List.of(file.root().node()));
        while (!open.isEmpty()) {
            Node node = open.pop();
            if (node.type().name().matches("(require|include)(_once)?_expression")) {
                Code required = file.root().at(Iterables.getLast(node.significantChildren(), node));
                mount(RouteGroup.around(required), required, findings);
            }
            open.addAll(node.significantChildren());
        }
    }

    /** @param loaded a path from {@code base_path} or {@code __DIR__} */
    private static void mount(RouteGroup group, Code loaded, Findings findings) {
        Code argument = loaded.isCall() ? loaded.argument(0) : loaded;
        String path = argument == null ? "" : argument.text().replaceFirst("^(\\{\\?})?/*", "");
        SourceFile from = loaded.file();
        String folder = from.path();
        while (path.endsWith(".php") && !folder.isEmpty()) {
            folder = RelativePaths.parent(folder);
            String child = RelativePaths.resolve(folder, path);
            if (child != null && !child.equals(from.path()) && from.sources().at(child) != null) {
                findings.mount(from.path(), group.prefix(), child, loaded);
                Endpoint.Terms names = new Endpoint.Terms(Endpoint.Role.NAMESPACE, group.name(), "", child);
                findings.add(names, loaded.line(), loaded.target(), null);
                return;
            }
        }
    }
}
