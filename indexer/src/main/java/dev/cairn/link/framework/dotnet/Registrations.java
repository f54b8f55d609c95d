package dev.cairn.link.framework.dotnet;

import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.syntax.Node;
import dev.cairn.link.LinkEnd.Target;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The services that are added to Microsoft's container. */
final class Registrations implements Framework {
    private static final Pattern CALL =
            Pattern.compile("(Try)?Add(Keyed)?(Scoped|Singleton|Transient)|AddHttpClient|Add\\w*DbContext(Pool)?");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return CSharp.calls(file, CALL);
    }

    /** A keyed service is only found with its key, and any other only without one. */
    static Terms terms(Endpoint.Role role, TypeName service, @Nullable Code key, SourceFile file) {
        String suffix = key == null ? "" : "#" + (key.text().equals(Endpoint.UNKNOWN) ? key.source() : key.text());
        return new Terms(role, service.id() + suffix, "", Startup.folderOf(file));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Code call : file.calls()) {
            if (CALL.matcher(call.name()).matches()) {
                read(call, findings);
            }
        }
    }

    private static void read(Code call, Findings findings) {
        List<Code> types = new ArrayList<>(call.typeArguments());
        List<Code> values = new ArrayList<>();
        call.arguments().forEach(each -> (isTypeOf(each) ? types : values).add(each));
        Code key = call.name().contains("Keyed") && !values.isEmpty() ? values.remove(0) : null;
        // The other registrations' lambdas only set options.
        Code given = call.name().matches(".*(Scoped|Singleton|Transient)") ? Iterables.getFirst(values, null) : null;
        List<TypeName> made = given == null ? List.of() : madeBy(given);
        TypeName service = types.isEmpty() ? Iterables.getFirst(made, null) : TypeName.of(types.get(0));
        if (service == null || service.symbol() == null) {
            return;
        }
        TypeName implementation = given == null ? TypeName.of(Iterables.getLast(types)) : null;
        List<Target> providers = (implementation == null ? made : List.of(implementation))
                .stream()
                        .map(TypeName::symbol)
                        .filter(Objects::nonNull)
                        .filter(type -> type.kind() != Kind.INTERFACE)
                        .map(Symbol::target)
                        .toList();
        Terms terms = terms(Endpoint.Role.PROVIDE, service, key, call.file())
                .with(call.name().startsWith("Try") ? Trait.NONE : Trait.PREFERRED);
        for (Target provider : providers.isEmpty() ? List.of(call.target()) : providers) {
            findings.add(terms, call.line(), provider, null);
        }
    }

    private static boolean isTypeOf(Code argument) {
        Node parent = argument.node().parent();
        return Stream.of(argument.node(), parent).anyMatch(node -> Nodes.is(node, "typeof_expression"));
    }

    /** The types of an instance, or of what a factory returns. */
    private static List<TypeName> madeBy(Code given) {
        Symbol factory = given.isCall() ? null : given.symbol();
        return (factory != null && factory.kind().isCallable() ? factory.results() : List.of(given))
                .stream()
                        .flatMap(result -> result.origins().stream())
                        .map(Registrations::typeOf)
                        .filter(Objects::nonNull)
                        .toList();
    }

    private static @Nullable TypeName typeOf(Code value) {
        if (value.name().matches("Get(Required)?Service|CreateInstance")) {
            return TypeName.of(Iterables.getFirst(value.typeArguments(), null));
        }
        Symbol type = value.isNew() ? null : value.type();
        return type != null ? new TypeName(type) : value.isNew() ? TypeName.of(value) : null;
    }
}
