package dev.cairn.link.framework.node;

import com.google.common.base.CharMatcher;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import dev.cairn.link.match.Route;
import dev.cairn.link.match.UrlPaths;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The routes of NestJS's controllers. */
final class NestRoutes implements Framework {
    private static final Map<String, String> METHODS = Map.of(
            "Get",
            "GET",
            "Post",
            "POST",
            "Put",
            "PUT",
            "Patch",
            "PATCH",
            "Delete",
            "DELETE",
            "Head",
            "HEAD",
            "Options",
            "OPTIONS",
            "Sse",
            "GET",
            "All",
            Route.ANY_METHOD);

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("@nestjs/common.Controller");
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        NestApplication application = NestApplication.around(file);
        for (Symbol type : file.symbols()) {
            Code controller = type.kind() == Kind.CLASS ? type.annotation("Controller") : null;
            if (controller != null) {
                read(type, controller, application, findings);
            }
        }
    }

    private static void read(Symbol type, Code controller, NestApplication application, Findings findings) {
        // A test's application has no global prefix unless it sets one too, which is how a service's path behaves.
        Terms service = new Terms(Endpoint.Role.SERVICE, application.globalPrefix(), "", application.id());
        if (!service.key().isEmpty()) {
            findings.add(service, controller.line(), type.target(), null);
        }
        Code options = controller.argument(0);
        boolean detailed = options != null && Nodes.is(options.origin().node(), "object");
        String modulePath = application.modulePath(type);
        List<String> prefixes =
                joined(List.of(modulePath), options != null && detailed ? options.property("path") : options);
        Set<String> overridden = new HashSet<>();
        for (Symbol method :
                type.lineage().stream().flatMap(each -> each.members().stream()).toList()) {
            Code mapping = overridden.add(method.name())
                    ? method.annotation(METHODS.keySet().toArray(String[]::new))
                    : null;
            if (mapping == null) {
                continue;
            }
            Code own = method.annotation("Version");
            Code version = own != null ? own.argument(0) : options == null ? null : options.property("version");
            String verb = Objects.requireNonNull(METHODS.get(mapping.name()));
            int line = method.file().equals(type.file()) ? mapping.line() : controller.line();
            for (String path : joined(prefixes, mapping.argument(0))) {
                String router = application.excludes(verb, path) ? "" : application.id();
                for (String segment : application.versionSegments(version)) {
                    findings.route(
                            router, verb, UrlPaths.join(segment, path.equals("/") ? "" : path), method.target(), line);
                }
            }
        }
    }

    private static List<String> joined(List<String> prefixes, @Nullable Code paths) {
        List<String> found = new ArrayList<>();
        for (String prefix : prefixes) {
            for (String path : paths == null ? List.of("") : Scripts.texts(paths)) {
                found.add(UrlPaths.join(
                        ExpressRoutes.pattern(prefix),
                        ExpressRoutes.pattern(CharMatcher.is('/').trimFrom(path))));
            }
        }
        return found;
    }
}
