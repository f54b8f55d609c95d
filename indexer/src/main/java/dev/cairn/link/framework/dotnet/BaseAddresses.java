package dev.cairn.link.framework.dotnet;

import dev.cairn.catalog.Endpoint;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the BaseAddress that a client was given. Each answer is {@link Endpoint#UNKNOWN} unless the code says one. */
final class BaseAddresses {
    private static final String PROPERTY = "BaseAddress";
    private static final Set<String> REGISTRATIONS = Set.of("AddHttpClient", "AddRefitClient");

    private BaseAddresses() {}

    /** @param client null where only the request is at hand */
    static String of(Code call, @Nullable Code client) {
        Code origin = client == null ? null : client.origin();
        if (origin != null
                && origin.isNew()
                && !CSharp.assignedTo(PROPERTY, origin).isEmpty()) {
            return only(Stream.of(origin));
        }
        Symbol type = CSharp.typeAround(call);
        Code own = type == null ? call.file().root() : type.code();
        if (own != null && call.file().uses(Set.of(PROPERTY)) && own.source().contains(PROPERTY)) {
            return only(Stream.of(own));
        }
        Code name = origin != null && origin.name().equals("CreateClient") ? origin.argument(0) : null;
        if (name != null && !name.text().contains(Endpoint.UNKNOWN)) {
            return registered(
                    call.file(),
                    each -> each.arguments().stream()
                            .limit(1)
                            .anyMatch(first -> first.text().equals(name.text())));
        }
        return type == null || (origin != null && origin.isCall()) ? Endpoint.UNKNOWN : of(type);
    }

    /** That of a typed client. */
    static String of(Symbol type) {
        return registered(
                type.file(),
                each -> each.typeArguments().stream()
                        .anyMatch(argument -> argument.name().equals(type.name()) && type.equals(argument.symbol())));
    }

    private static String registered(SourceFile file, Predicate<Code> isWanted) {
        return only(Startup.calls(file, REGISTRATIONS).stream()
                .filter(isWanted)
                .flatMap(first -> Stream.iterate(first, Objects::nonNull, Code::chained))
                .flatMap(call -> Lists.concat(
                        call.arguments(), List.copyOf(call.entries().values()))
                        .stream()));
    }

    private static String only(Stream<Code> places) {
        List<String> found = places.flatMap(place -> CSharp.assignedTo(PROPERTY, place).stream())
                .flatMap(value -> textsOf(value).stream())
                .distinct()
                .toList();
        return found.size() == 1 ? found.get(0) : Endpoint.UNKNOWN;
    }

    /** Of a string or a Uri, also one whose "new" names no type. */
    static List<String> textsOf(Code uri) {
        Code origin = uri.origin();
        Code first = origin.isNew() && origin.name().isEmpty() ? origin.argument(0) : null;
        return (first == null ? uri : first).texts();
    }
}
