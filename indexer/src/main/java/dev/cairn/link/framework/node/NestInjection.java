package dev.cairn.link.framework.node;

import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.LinkEnd.Target;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.Handlers;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** NestJS's providers, and the constructors, fields and factories that ask for them. */
final class NestInjection implements Framework {
    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("@nestjs")
                || (RelativePaths.stem(file.path()).matches(".*[.-]providers?")
                        && Packages.dependsOn(file, "@nestjs/common"));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Symbol type : file.symbols()) {
            if (type.kind() == Kind.CLASS && !type.annotations().isEmpty()) {
                readClass(type, findings);
            }
        }
        for (Code object : Scripts.objectsIn(file.root())) {
            Map<String, Code> entries = object.entries();
            Code providers = entries.get("providers");
            for (Code provider : providers == null ? List.<Code>of() : providers.elements()) {
                provide(provider, Objects.requireNonNull(providers), findings);
            }
            if (entries.containsKey("useFactory") || entries.containsKey("useExisting")) {
                readDependencies(object, findings);
            }
        }
    }

    private static void readClass(Symbol type, Findings findings) {
        for (Symbol member : type.members()) {
            if (member.kind() == Kind.CONSTRUCTOR) {
                member.parameters().forEach(parameter -> inject(tokenOf(parameter), member.target(), findings));
            } else if (member.kind() == Kind.FIELD && member.annotation("Inject") != null) {
                inject(tokenOf(member), member.target(), findings);
            }
        }
    }

    /** Another decorator, such as InjectRepository, asks for a token that a library makes. */
    private static @Nullable Code tokenOf(Symbol variable) {
        Code inject = variable.annotation("Inject");
        Code token = inject == null ? null : inject.argument(0);
        boolean made = inject == null
                && variable.annotations().stream().anyMatch(each -> each.name().startsWith("Inject"));
        return token != null || made ? token : variable.type();
    }

    private static void readDependencies(Code provider, Findings findings) {
        Code factory = provider.property("useFactory");
        Target own = factory == null ? provider.target() : Handlers.of(factory);
        Target from = own.file().equals(provider.file().file()) ? own : provider.target();
        for (Code token : Lists.concat(Scripts.listed(provider, "inject"), Scripts.listed(provider, "useExisting"))) {
            if (token.file().equals(provider.file())) {
                inject(Objects.requireNonNullElse(token.property("token"), token), from, findings);
            }
        }
    }

    private static void inject(@Nullable Code token, Target from, Findings findings) {
        String key = token == null ? null : keyOf(token);
        if (token != null && key != null) {
            findings.add(
                    new Terms(Endpoint.Role.INJECT, key, "", Packages.folderOf(token.file())),
                    token.line(),
                    from,
                    null);
        }
    }

    /** @param list where the file that is being read names it */
    private static void provide(Code provider, Code list, Findings findings) {
        Code token = provider.property("provide");
        String key = keyOf(Objects.requireNonNullElse(token, provider));
        if (key == null) {
            return;
        }
        Terms terms = new Terms(Endpoint.Role.PROVIDE, key, "", Packages.folderOf(list.file()));
        Code source = token == null
                ? provider
                : Lists.firstOf(List.of("useClass", "useFactory", "useExisting", "useValue"), provider::property);
        // A choice between classes is made at run time.
        boolean choice = source != null && Nodes.is(source.node(), "ternary_expression");
        for (Code each : source == null ? List.<Code>of() : choice ? source.origins() : List.of(source)) {
            boolean alias = provider.property("useExisting") != null && !isClass(each.symbol());
            findings.add(terms, list.line(), alias ? provider.target() : Handlers.of(each), null);
        }
    }

    private static boolean isClass(@Nullable Symbol symbol) {
        return symbol != null && symbol.kind() == Kind.CLASS;
    }

    /** A string is the same token however it is named. Null for what the project does not declare. */
    private static @Nullable String keyOf(Code written) {
        Code lazy = written.name().equals("forwardRef") ? written.argument(0) : null;
        Symbol function = lazy == null ? null : lazy.symbol();
        Code token = function == null ? written : Iterables.getFirst(function.results(), written);
        String text = token.text();
        if (!text.contains(Endpoint.UNKNOWN)) {
            return "nest:'" + text;
        }
        Symbol symbol = token.isCall() ? null : token.symbol();
        return symbol == null || !symbol.isIndexed() ? null : "nest:" + symbol.id();
    }
}
