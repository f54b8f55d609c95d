package dev.cairn.link.framework.python;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.format.code.facts.Site;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.LinkEnd;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What FastAPI injects with "Depends" and "Security". */
final class FastApiDependencies implements Framework {
    private static final Pattern MARKER = Pattern.compile("fastapi(\\.\\w+)*\\.(Depends|Security)\\(\\)");

    /** A file may import only aliases, which nothing stored tells from other types but these customary names. */
    private static final Pattern ALIAS = Pattern.compile("\\w+Dep(endency|ends)?|Current[A-Z]\\w*");

    private static final int DEEPEST_ALIAS = 6;

    @Override
    public boolean isUsedIn(SourceFile file) {
        return FastApiRoutes.mayDeclare(file)
                || Python.importsFrom(file, "deps")
                || Python.importsFrom(file, "dependencies")
                || file.sites().stream().anyMatch(FastApiDependencies::mayImportAlias);
    }

    private static boolean mayImportAlias(Site site) {
        return site.type() == LinkType.IMPORTS
                && ALIAS.matcher(site.expr().name()).matches();
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Node parameter :
                Nodes.within(file.root(), Set.of("default_parameter", "typed_parameter", "typed_default_parameter"))) {
            parameter(file.root(), parameter, findings);
        }
        for (Code call : file.calls()) {
            FastApiRoutes.Operation route = FastApiRoutes.declaredBy(call);
            List<Symbol> providers = listed(call.named("dependencies"));
            if (route != null) {
                // An edge's line is in the file of the code that it starts from.
                LinkEnd.Target guarded = route.handler().file().equals(file.file()) ? route.handler() : call.target();
                providers.forEach(provider -> inject(guarded, call.line(), provider, findings));
                findings.add(
                        new Terms(Endpoint.Role.GUARDED, "", "", route.router().id()), call.line(), guarded, null);
            } else if (!providers.isEmpty()) {
                for (Code router :
                        call.name().equals("include_router") ? FastApiRoutes.included(call) : List.of(call)) {
                    Terms terms = new Terms(Endpoint.Role.GUARD, "", "", router.id());
                    providers.forEach(provider -> findings.add(terms, call.line(), provider.target(), null));
                }
            }
        }
    }

    private static void parameter(Code root, Node parameter, Findings findings) {
        List<Node> parts = parameter.significantChildren();
        Code name = root.at(parts.get(0));
        Code type = parts.size() > 1 && Nodes.is(parts.get(1), "type") ? root.at(parts.get(1)) : null;
        Code value = Nodes.is(parameter, "typed_parameter") ? null : root.at(Iterables.getLast(parts));
        Symbol provider = value == null ? null : provider(value, type);
        if (provider == null && type != null) {
            provider = annotated(type, 0);
        }
        if (provider != null) {
            inject(name.target(), name.line(), provider, findings);
        }
    }

    /** From {@code Annotated[User, Depends(current_user)]}, or an alias of it. The last marker counts. */
    private static @Nullable Symbol annotated(Code type, int depth) {
        List<Code> arguments = type.typeArguments();
        if (type.name().equals("Annotated") && arguments.size() > 1) {
            return Lists.firstOf(
                    ImmutableList.copyOf(arguments.subList(1, arguments.size())).reverse(),
                    marker -> provider(marker, arguments.get(0)));
        }
        Symbol alias = depth == DEEPEST_ALIAS || type.name().isEmpty() ? null : type.symbol();
        Code meant = alias == null
                ? null
                : alias.kind() == Kind.TYPE ? alias.type() : alias.kind().isVariable() ? alias.value() : null;
        return meant == null ? null : annotated(meant, depth + 1);
    }

    private static List<Symbol> listed(@Nullable Code dependencies) {
        return dependencies == null
                ? List.of()
                : dependencies.elements().stream()
                        .map(marker -> provider(marker, null))
                        .filter(Objects::nonNull)
                        .toList();
    }

    /** @param type of the parameter, which is the provider if the marker names none */
    private static @Nullable Symbol provider(Code value, @Nullable Code type) {
        Code marker = value.origin();
        if (!marker.isCall() || !MARKER.matcher(marker.library()).matches()) {
            return null;
        }
        Code given = marker.argument(0, "dependency");
        Code dependency = given == null ? type : given;
        if (dependency == null) {
            return null;
        }
        // An instance is called, and so is the function that a factory returns.
        Code origin = dependency.origin();
        Symbol made = origin.symbol();
        Symbol called = made != null && made.kind() == Kind.CLASS && origin.isCall() ? made.member("__call__") : made;
        return Lists.firstOf(
                Arrays.asList(called, dependency.symbol()), each -> each != null && each.isIndexed() ? each : null);
    }

    private static void inject(LinkEnd.Target into, int line, Symbol provider, Findings findings) {
        findings.link(into, line, LinkType.INJECTS, Resolution.RESOLVED, provider.target());
    }
}
