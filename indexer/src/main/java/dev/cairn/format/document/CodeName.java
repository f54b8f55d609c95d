package dev.cairn.format.document;

import dev.cairn.core.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A name of code as a document writes it, in any language's spelling: {@code a.B#c(int)}, {@code a::b}, {@code a:b}.
 *
 * @param parts never empty
 * @param called whether it was written with parentheses
 */
public record CodeName(List<String> parts, boolean called) {
    private static final Pattern SEPARATOR = Pattern.compile("->|[.#:\\\\]");
    private static final Pattern SEVERAL_WORDS = Pattern.compile("[a-z0-9][A-Z]|[A-Z]{2}[a-z]|[A-Za-z0-9]_[A-Za-z0-9]");
    private static final Set<String> COMMON_WORDS = Texts.wordSet("""
            true false null none void this self type name value data text file path list string number object array
            error default class function method main test init index size length count result status state message
            options config input output start stop open close read write create update delete remove clear reset
            build install check print time date user version format mode level debug info warn next first last call
            apply send load save copy find filter body header headers content context request response source target
            code item items keys values args host port async await return import export static private final const
            boolean float double integer long short char byte post head patch json html http https with from then
            else when each only
            """);

    public static CodeName of(String written) {
        String name = written.replaceFirst("[(<;].*", "").replace("@", "");
        List<String> parts =
                SEPARATOR.splitAsStream(name).filter(part -> !part.isEmpty()).toList();
        return new CodeName(parts.isEmpty() ? List.of("") : parts, written.contains("("));
    }

    public String last() {
        return parts.get(parts.size() - 1);
    }

    /** Whether it could as well be a value, an option or a word of the sentence. */
    public boolean isCommonWord() {
        return parts.size() == 1
                && (last().length() < 4 || COMMON_WORDS.contains(last().toLowerCase(Locale.ROOT)))
                && !isCapitalised();
    }

    /** Whether its spelling alone says that it is a name of code. */
    public boolean isUnmistakable() {
        return parts.size() > 1
                || called
                || isCapitalised()
                || SEVERAL_WORDS.matcher(last()).find();
    }

    private boolean isCapitalised() {
        return last().length() > 2
                && Character.isUpperCase(last().charAt(0))
                && Character.isLowerCase(last().charAt(1));
    }
}
