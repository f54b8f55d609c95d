package dev.cairn.link.framework.jvm;

import com.google.common.collect.Iterables;
import dev.cairn.api.LinkType;
import dev.cairn.catalog.Endpoint;
import dev.cairn.format.LinkKeys;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.HttpMethods;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Sources;
import dev.cairn.link.framework.code.Symbol;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** JAX-RS resources, with their sub-resources. */
final class JaxRs implements Framework {
    private static final String[] PACKAGES = {"javax.ws.rs", "jakarta.ws.rs"};
    private static final String[] CONTAINERS = {
        "javax.inject",
        "jakarta.inject",
        "javax.enterprise",
        "jakarta.enterprise",
        "javax.ejb",
        "jakarta.ejb",
        "org.springframework.stereotype"
    };

    /** Sub-resources that lead to each other multiply. */
    private static final int MOST_SUB_RESOURCES = 500;

    /** @param method null for one that returns a sub-resource */
    record Operation(@Nullable String method, String path) {}

    /** @param line in the root resource's file */
    private record Resource(
            Symbol type, String path, int line, @Nullable Resource outer) {
        boolean isWithin(Symbol other) {
            return type.equals(other) || (outer != null && outer.isWithin(other));
        }
    }

    /** A bean may have all its annotations from an interface. */
    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports(PACKAGES) || (file.imports(CONTAINERS) && mayInherit(file));
    }

    private static boolean mayInherit(SourceFile file) {
        Sources sources = file.sources();
        return file.sites().stream()
                .filter(site -> site.type() == LinkType.IMPLEMENTS || site.type() == LinkType.EXTENDS)
                .flatMap(site -> sources
                        .project()
                        .providing(LinkKeys.symbol(site.expr().head().name()))
                        .stream())
                .anyMatch(declaring -> sources.of(declaring).imports(PACKAGES));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        String router = "jaxrs:" + Modules.of(file);
        for (Symbol type : Lists.filter(Types.in(file), Types::isConcrete)) {
            Code application = type.annotation("ApplicationPath");
            Code path = Types.inherited(type, Set.of("Path"));
            if (application == null && path == null) {
                continue;
            }
            AppSettings settings = AppSettings.of(file);
            String configured = settings.get(
                    "spring.jersey.application-path", "quarkus.rest.path", "quarkus.resteasy.path", "cxf.path");
            String prefix = configured.isEmpty() ? Annotations.text(file, application, "value") : configured;
            settings.serve(router, type, findings);
            if (application != null || !prefix.isEmpty()) {
                settings.serve("root:" + router, type, findings);
                findings.mount("root:" + router, prefix.replace("*", ""), router, Objects.requireNonNull(type.code()));
            } else if (settings.isEmpty()) {
                // A servlet's mapping gives the path, in code or in a container's files.
                findings.mountByDefault(Endpoint.UNKNOWN, router, Objects.requireNonNull(type.code()));
            }
            if (path != null) {
                read(new Resource(type, Annotations.text(file, path, "value"), type.line(), null), router, findings);
            }
        }
    }

    /** The first declaration with any of the annotations has them all. */
    static @Nullable Operation operation(List<Symbol> declarations) {
        return Lists.firstOf(declarations, method -> {
            Code verb = Lists.firstOf(
                    method.annotations(), each -> HttpMethods.UPPER_CASE.contains(each.name()) ? each : null);
            Code path = method.annotation("Path");
            return verb == null && path == null
                    ? null
                    : new Operation(verb == null ? null : verb.name(), Annotations.text(method.file(), path, "value"));
        });
    }

    private static void read(Resource root, String router, Findings findings) {
        Deque<Resource> open = new ArrayDeque<>(List.of(root));
        for (int read = 0; read < MOST_SUB_RESOURCES && !open.isEmpty(); read++) {
            Resource resource = open.poll();
            for (List<Symbol> declarations : Types.methods(resource.type())) {
                Operation operation = operation(declarations);
                if (operation == null) {
                    continue;
                }
                Symbol handler = declarations.get(0);
                String path = Addresses.join(resource.path(), operation.path());
                int line = handler.file().equals(root.type().file()) ? handler.line() : resource.line();
                Symbol inner = operation.method() == null ? locatedBy(handler) : null;
                if (operation.method() != null) {
                    findings.route(router, operation.method(), Mapping.pattern(path), handler.target(), line);
                } else if (inner != null && !resource.isWithin(inner)) {
                    open.add(new Resource(inner, path, line, resource));
                }
            }
        }
    }

    /** The class of what it returns, which may be narrower than it declares. */
    private static @Nullable Symbol locatedBy(Symbol locator) {
        Symbol made = Lists.firstOf(locator.results(), result -> result.origin().type());
        Code declared = locator.type();
        if (made != null || declared == null) {
            return made;
        }
        return Types.named(
                declared.name().equals("Class") ? Iterables.getFirst(declared.typeArguments(), null) : declared);
    }
}
