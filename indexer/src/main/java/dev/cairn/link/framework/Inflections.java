package dev.cairn.link.framework;

import com.google.common.collect.BiMap;
import com.google.common.collect.ImmutableBiMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** The common English plurals, from which Rails and Laravel make names. */
public final class Inflections {
    private static final BiMap<String, String> IRREGULAR = ImmutableBiMap.of(
            "person",
            "people",
            "child",
            "children",
            "index",
            "indices",
            "medium",
            "media",
            "movie",
            "movies",
            "cookie",
            "cookies",
            "analysis",
            "analyses",
            "quiz",
            "quizzes");
    private static final Pattern UNCOUNTABLE = Pattern.compile("news|series|species|information|equipment|money");
    private static final Pattern TAKES_ES = Pattern.compile(".*(x|ch|ss|sh|status|alias|bus)");

    private Inflections() {}

    /** Only the last word of a name in snake case changes. */
    public static String singular(String name) {
        return withLastWord(name, word -> {
            if (IRREGULAR.containsValue(word)) {
                return IRREGULAR.inverse().getOrDefault(word, word);
            }
            if (word.endsWith("es")
                    && TAKES_ES.matcher(word.substring(0, word.length() - 2)).matches()) {
                return word.substring(0, word.length() - 2);
            }
            return TAKES_ES.matcher(word).matches()
                    ? word
                    : word.replaceFirst("(?<=[^aeiou])ies$", "y").replaceFirst("s$", "");
        });
    }

    public static String plural(String name) {
        return withLastWord(name, word -> {
            if (IRREGULAR.containsKey(word) || IRREGULAR.containsValue(word)) {
                return IRREGULAR.getOrDefault(word, word);
            }
            if (TAKES_ES.matcher(word).matches()) {
                return word + "es";
            }
            return word.endsWith("s") ? word : word.replaceFirst("(?<=[^aeiou])y$", "ie") + "s";
        });
    }

    private static String withLastWord(String name, UnaryOperator<String> change) {
        int start = name.lastIndexOf('_') + 1;
        String word = name.substring(start);
        return UNCOUNTABLE.matcher(word).matches() ? name : name.substring(0, start) + change.apply(word);
    }
}
