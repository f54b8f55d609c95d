package dev.cairn.query.unused;

import dev.cairn.catalog.StoredFile;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The written parts of names that code completes and then looks up: "on_" + event, f"visit_{kind}", `${kind}Handler`. */
final class ComputedNames {
    private static final Pattern PREFIX =
            Pattern.compile("[\"'`]([A-Za-z_]\\w{1,40}+)(?:[\"']\\s?[+.]\\s?[\\w$(]|[#$]?\\{|%s)");
    private static final Pattern SUFFIX = Pattern.compile("(?:[+.]\\s?[\"']|}|%s)([A-Z_]\\w{2,40}+)[\"'`]");
    private static final Pattern COMPUTED_MEMBER = Pattern.compile("\\w\\[(?:`|[^\\[\\]\\n]{1,60}\\+)");

    private final Set<String> prefixes = new HashSet<>();
    private final Set<String> suffixes = new HashSet<>();

    void read(StoredFile file, String text) {
        if (Symbol.isDynamic(file.language()) && looksUpNames(file.language(), text)) {
            PREFIX.matcher(text).results().forEach(match -> prefixes.add(match.group(1)));
            SUFFIX.matcher(text).results().forEach(match -> suffixes.add(match.group(1)));
        }
    }

    boolean mayMake(String name) {
        return IntStream.range(1, name.length())
                .filter(at ->
                        name.charAt(at - 1) == '_' || name.charAt(at) == '_' || Character.isUpperCase(name.charAt(at)))
                .anyMatch(at -> prefixes.contains(name.substring(0, at)) || suffixes.contains(name.substring(at)));
    }

    private static boolean looksUpNames(String language, String text) {
        return Conventions.usesReflection(language, text)
                || (language.equals("python")
                        ? text.contains("getattr(")
                        : COMPUTED_MEMBER.matcher(text).find());
    }
}
