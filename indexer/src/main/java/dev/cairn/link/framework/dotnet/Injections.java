package dev.cairn.link.framework.dotnet;

import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.LinkEnd.Target;
import dev.cairn.link.Lists;
import dev.cairn.link.Project;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The places where the container supplies one of the project's own types. */
final class Injections implements Framework {
    private static final Set<String> ATTRIBUTES = CSharp.attributeUses("FromServices FromKeyedServices Inject");
    private static final Set<String> LOOK_UPS =
            Texts.wordSet("GetService GetRequiredService GetServices GetKeyedService GetRequiredKeyedService");
    private static final String DIRECTIVE = "@inject";

    /** Files that only an application with a container has, without their extensions. */
    private static final List<String> SIGNS =
            Texts.words("appsettings Startup MauiProgram _Imports DependencyInjection ServiceCollectionExtensions");

    private record HasContainer() {}

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.uses(ATTRIBUTES)
                || file.uses(LOOK_UPS)
                || file.uses(MinimalApis.MAPS)
                || (RazorPages.isRazor(file) && file.text().contains(DIRECTIVE))
                || (file.symbols().stream().anyMatch(each -> isConstructor(each, file))
                        && hasContainer(file.sources().project()));
    }

    /** A constructor says nothing of who calls it, so the folder has to show that a container may. */
    private static boolean hasContainer(Project project) {
        return project.memo(
                new HasContainer(),
                () -> SIGNS.stream()
                                .anyMatch(stem ->
                                        !project.providing(LinkKeys.stem(stem)).isEmpty())
                        || project.providing(LinkKeys.stem("Program")).stream()
                                .anyMatch(file -> project.textOf(file).contains("Services")
                                        || project.textOf(file).contains("ServiceCollection")));
    }

    /** Or a class with a primary one. A record's parameters are its data, and a view's is its model. */
    private static boolean isConstructor(Symbol symbol, SourceFile file) {
        return (symbol.kind() == Kind.CONSTRUCTOR || (symbol.kind() == Kind.CLASS && !RazorPages.isRazor(file)))
                && symbol.parameters().stream().anyMatch(parameter -> !parameter.isIndexed());
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        boolean attributed = file.uses(ATTRIBUTES);
        Lines razor = RazorPages.isRazor(file) ? new Lines(file.text()) : null;
        for (Symbol symbol : file.symbols()) {
            boolean all = isConstructor(symbol, file);
            for (Symbol parameter : all || attributed ? symbol.parameters() : List.<Symbol>of()) {
                if (all || isMarked(parameter)) {
                    add(parameter, symbol.target(), findings);
                }
            }
            if (symbol.kind() == Kind.PROPERTY
                    && ((attributed && isMarked(symbol))
                            || (razor != null && razor.line(symbol.line()).contains(DIRECTIVE)))) {
                add(symbol, symbol.target(), findings);
            }
        }
        if (file.uses(MinimalApis.MAPS) || file.uses(LOOK_UPS)) {
            file.calls().forEach(call -> read(call, findings));
        }
    }

    private static void read(Code call, Findings findings) {
        Code handler = MinimalApis.handlerOf(call);
        Symbol function = handler == null || handler.isCall() ? null : handler.symbol();
        if (function != null && function.file().equals(call.file())) {
            function.parameters().forEach(parameter -> add(parameter, function.target(), findings));
        } else if (LOOK_UPS.contains(call.name()) && call.typeArguments().size() == 1) {
            Code key = call.name().contains("Keyed") ? call.argument(0) : null;
            add(call.typeArguments().get(0), key, call.name().equals("GetServices"), call.target(), findings);
        }
    }

    private static boolean isMarked(Symbol variable) {
        return !CSharp.attributes(variable, "FromServices", "FromKeyedServices", "Inject")
                .isEmpty();
    }

    private static void add(Symbol variable, Target receiver, Findings findings) {
        Code type = variable.type();
        if (type != null) {
            Code key = Lists.firstOf(CSharp.attributes(variable, "FromKeyedServices"), each -> each.argument(0));
            boolean all =
                    type.name().equals("IEnumerable") && type.typeArguments().size() == 1;
            add(all ? type.typeArguments().get(0) : type, key, all, receiver, findings);
        }
    }

    private static void add(Code written, @Nullable Code key, boolean all, Target receiver, Findings findings) {
        TypeName service = TypeName.of(written);
        for (TypeName form : service == null || service.symbol() == null ? List.<TypeName>of() : service.forms()) {
            Terms terms = Registrations.terms(Endpoint.Role.INJECT, form, key, written.file());
            findings.add(terms.with(all ? Trait.ALL : Trait.NONE), written.line(), receiver, null);
        }
    }
}
