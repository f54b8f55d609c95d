package dev.cairn.link.framework.node;

import dev.cairn.catalog.Endpoint;
import dev.cairn.core.RelativePaths;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import dev.cairn.link.match.Address;
import dev.cairn.link.match.PathPattern;
import dev.cairn.link.match.UrlPaths;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the code that starts a NestJS application says about all of its routes. */
final class NestApplication {
    private static final List<String> ENTRY_FILES =
            List.of("main.ts", "main.js", "index.ts", "server.ts", "bootstrap.ts", "app.ts");
    private static final int DEEPEST_CHILD = 8;

    private final String id;

    /** Those of the entry file, and of the functions that it hands the application to. */
    private final List<Code> calls = new ArrayList<>();

    private NestApplication(@Nullable SourceFile entry) {
        id = entry == null ? "" : entry.path();
        for (Code call : entry == null ? List.<Code>of() : entry.calls()) {
            calls.add(call);
            if (call.arguments().stream().anyMatch(each -> each.library().startsWith("@nestjs/core.NestFactory"))) {
                calls.addAll(call.callsWithin());
            }
        }
    }

    /** That of the nearest entry file above a file. */
    static NestApplication around(SourceFile file) {
        String folder = file.path();
        while (!folder.isEmpty()) {
            folder = RelativePaths.parent(folder);
            for (String name : ENTRY_FILES) {
                SourceFile entry = file.sources().at(folder.isEmpty() ? name : folder + "/" + name);
                if (entry != null && entry.imports("@nestjs/core.NestFactory")) {
                    return new NestApplication(entry);
                }
            }
        }
        return new NestApplication(null);
    }

    String id() {
        return id;
    }

    String globalPrefix() {
        Code prefix = argument("setGlobalPrefix", 0);
        return prefix == null ? "" : ExpressRoutes.pattern(prefix.text());
    }

    /** Whether a route goes without the global prefix. */
    boolean excludes(String method, String path) {
        for (Code excluded : Scripts.listed(argument("setGlobalPrefix", 1), "exclude")) {
            Code only = excluded.property("method");
            String text = Objects.requireNonNullElse(excluded.property("path"), excluded)
                    .text();
            PathPattern.Fit fit = new PathPattern(ExpressRoutes.pattern(text.replace("(.*)", "*")))
                    .fit(Address.of(UrlPaths.join("", path)));
            if (fit != null
                    && !text.contains(Endpoint.UNKNOWN)
                    && (only == null || only.name().equals("ALL") || only.name().equalsIgnoreCase(method))) {
                return true;
            }
        }
        return false;
    }

    /** The segments, such as "v1", that a route's versions put before its path; "" for none. */
    List<String> versionSegments(@Nullable Code version) {
        Code options = argument("enableVersioning", 0);
        Code type = options == null ? null : options.property("type");
        Code chosen = version != null || options == null ? version : options.property("defaultVersion");
        if (chosen == null
                || call("enableVersioning") == null
                || (type != null && !type.name().equals("URI"))) {
            return List.of("");
        }
        Code prefix = options == null ? null : options.property("prefix");
        String start = prefix == null ? "v" : prefix.source().equals("false") ? "" : prefix.text();
        return Lists.map(chosen.elements(), each -> each.name().equals("VERSION_NEUTRAL") ? "" : start + each.text());
    }

    /** What RouterModule puts before a controller. It is looked for in the root module and in those that it imports. */
    String modulePath(Symbol controller) {
        Code create = Lists.firstOf(calls, call -> call.receiverName().equals("NestFactory") ? call : null);
        Code root = create == null ? null : create.argument(0);
        List<Code> modules = root == null ? List.of() : Lists.concat(List.of(root), listedBy(root, "imports"));
        for (Code module : modules) {
            Symbol type = module.symbol();
            if (type == null || !type.file().imports("@nestjs/core.RouterModule")) {
                continue;
            }
            for (Code call : type.file().calls()) {
                Code routes = call.receiverName().equals("RouterModule") ? call.argument(0) : null;
                String path = routes == null ? null : pathIn(routes.elements(), controller, 0);
                if (path != null) {
                    return path;
                }
            }
        }
        return "";
    }

    private static @Nullable String pathIn(List<Code> routes, Symbol controller, int depth) {
        for (Code route : depth == DEEPEST_CHILD ? List.<Code>of() : routes) {
            Code module = Objects.requireNonNullElse(route.property("module"), route);
            String within = listedBy(module, "controllers").stream().anyMatch(each -> controller.equals(each.symbol()))
                    ? ""
                    : pathIn(Scripts.listed(route, "children"), controller, depth + 1);
            if (within != null) {
                Code path = route.property("path");
                return UrlPaths.join(path == null ? "" : path.text(), within);
            }
        }
        return null;
    }

    private static List<Code> listedBy(Code module, String key) {
        Symbol type = module.symbol();
        Code annotation = type == null ? null : type.annotation("Module");
        return Scripts.listed(annotation == null ? null : annotation.argument(0), key);
    }

    private @Nullable Code argument(String method, int position) {
        Code call = call(method);
        return call == null ? null : call.argument(position);
    }

    private @Nullable Code call(String method) {
        return Lists.firstOf(calls, call -> call.name().equals(method) ? call : null);
    }
}
