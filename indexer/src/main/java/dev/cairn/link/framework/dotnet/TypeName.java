package dev.cairn.link.framework.dotnet;

import dev.cairn.link.Lists;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Symbol;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A type as frameworks tell it from others.
 *
 * @param symbol null for a library's
 * @param arguments empty unless they are all known
 */
record TypeName(String name, @Nullable Symbol symbol, List<TypeName> arguments) {
    private static final int DEEPEST = 4;

    TypeName(Symbol type) {
        this(type.name(), type, List.of());
    }

    /** Of a written type, a typeof or a construction. Null for a type parameter, or for what names no type. */
    static @Nullable TypeName of(@Nullable Code written) {
        return written == null ? null : of(written, 0);
    }

    private static @Nullable TypeName of(Code written, int depth) {
        Symbol symbol = written.isNew() && written.name().isEmpty() ? written.type() : written.symbol();
        String name = symbol == null ? written.name() : symbol.name();
        if (name.isEmpty()
                || depth == DEEPEST
                || (symbol != null && !symbol.kind().isType())) {
            return null;
        }
        List<TypeName> arguments = written.typeArguments().stream()
                .map(each -> of(each, depth + 1))
                .filter(Objects::nonNull)
                .toList();
        return new TypeName(
                name, symbol, arguments.size() == written.typeArguments().size() ? arguments : List.of());
    }

    /** Without its arguments. */
    TypeName open() {
        return new TypeName(name, symbol, List.of());
    }

    /** Itself and, if it is generic, its open form: whoever serves that serves this too. */
    List<TypeName> forms() {
        return arguments.isEmpty() ? List.of(this) : List.of(this, open());
    }

    /** The same only for the same type of one folder. */
    String id() {
        return (symbol == null ? name : symbol.qualifiedName() + "@" + Startup.folderOf(symbol.file()))
                + listed(TypeName::id);
    }

    /** The same for each service's own copy of it. */
    String simpleName() {
        return name + listed(TypeName::simpleName);
    }

    /** Its own name, and those of all that it derives from. */
    Stream<String> names() {
        return Stream.concat(Stream.of(name), symbol == null ? Stream.of() : symbol.supertypeNames().stream());
    }

    private String listed(Function<TypeName, String> spelling) {
        return arguments.isEmpty() ? "" : "<" + String.join(",", Lists.map(arguments, spelling)) + ">";
    }
}
