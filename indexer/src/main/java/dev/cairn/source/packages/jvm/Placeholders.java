package dev.cairn.source.packages.jvm;

import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Fills in {@code ${name}}. */
final class Placeholders {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{([^${}]++)}");
    private static final int MOST_REPLACEMENTS = 64;
    private static final int MOST_CHARS = 1000;

    private Placeholders() {}

    /** A name without a value stays as it is written, and so does a text whose values are cyclic or grow too long. */
    static String expand(String text, Function<String, @Nullable String> values) {
        String expanded = text;
        int from = 0;
        for (int step = 0; step < MOST_REPLACEMENTS && expanded.length() <= MOST_CHARS; step++) {
            Matcher next = PLACEHOLDER.matcher(expanded);
            if (!next.find(from)) {
                return expanded;
            }
            String value = values.apply(next.group(1));
            from = value == null ? next.end() : next.start();
            if (value != null) {
                expanded = expanded.substring(0, next.start()) + value + expanded.substring(next.end());
            }
        }
        return text;
    }
}
