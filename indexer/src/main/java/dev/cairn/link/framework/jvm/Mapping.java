package dev.cairn.link.framework.jvm;

import dev.cairn.link.Lists;
import dev.cairn.link.framework.Patterns;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a Spring annotation such as {@code @GetMapping} or {@code @HttpExchange} says, for a server or for a client.
 *
 * @param methods none if it names none
 * @param paths never empty
 */
record Mapping(Code annotation, List<String> methods, List<String> paths) {
    private static final Set<String> NAMES = Set.of(
            "RequestMapping",
            "GetMapping",
            "PostMapping",
            "PutMapping",
            "PatchMapping",
            "DeleteMapping",
            "HttpExchange",
            "GetExchange",
            "PostExchange",
            "PutExchange",
            "PatchExchange",
            "DeleteExchange");
    private static final String[] PATH = {"value", "path", "url"};

    /** That of the first of these declarations that has one, with the settings of a file's module. */
    static @Nullable Mapping of(List<Symbol> declarations, SourceFile user) {
        return Lists.firstOf(declarations, each -> Lists.firstOf(each.annotations(), written -> of(written, user)));
    }

    /** With a type's methods and paths put before its own. */
    Mapping within(@Nullable Mapping outer) {
        if (outer == null) {
            return this;
        }
        return new Mapping(
                annotation,
                Lists.concat(outer.methods, methods),
                outer.paths.stream()
                        .flatMap(prefix -> paths.stream().map(path -> Addresses.join(prefix, path)))
                        .toList());
    }

    /** Spells a path as routes do. A star between two slashes is one segment. */
    static String pattern(String path) {
        return Patterns.ofBraces(path.replaceAll("(?<=/)\\*(?=/)", "{any}").replaceAll("\\{\\s+", "{"));
    }

    private static @Nullable Mapping of(Code written, SourceFile user) {
        Code known = NAMES.contains(written.name()) ? written : Annotations.behind(written, NAMES);
        if (known == null) {
            return null;
        }
        String verb = known.name().replaceAll("Mapping|Exchange", "").toUpperCase(Locale.ROOT);
        List<String> methods = verb.equals("REQUEST") || verb.equals("HTTP")
                ? Lists.map(Annotations.values(known, "method"), each -> each.isString() ? each.text() : each.name())
                : List.of(verb);
        List<String> paths =
                Annotations.texts(user, Annotations.values(written, PATH).isEmpty() ? known : written, PATH);
        return new Mapping(written, methods, paths.isEmpty() ? List.of("") : paths);
    }
}
