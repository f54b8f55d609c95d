package dev.cairn.media.segments;

import dev.cairn.projection.words.Terms;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The terms under which segments are stored. Changing them needs a new version of the index stage. */
public final class SegmentTerms {
    private static final Pattern WORD =
            Pattern.compile("[A-Za-z_][A-Za-z0-9_]*+(?:\\.[A-Za-z_][A-Za-z0-9_]*+){0,8}+(\\()?");
    private static final Pattern CODE_LIKE =
            Pattern.compile("[a-z0-9][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z0-9]_[A-Za-z]|^[A-Z]\\w+\\.[a-z]\\w");

    private SegmentTerms() {}

    public static String object(String label, @Nullable String colour) {
        return "object:" + (colour == null ? label : colour + " " + label);
    }

    public static String symbol(String name) {
        return "symbol:" + name;
    }

    static Set<String> ofText(String text) {
        Set<String> terms = new HashSet<>(Terms.of(text));
        symbolsIn(text).forEach(name -> terms.add(symbol(name)));
        return terms;
    }

    /** What is written as code is: OrderService, parse_args, Auth.login, retry(). A plain word names nothing. */
    public static List<String> symbolsIn(String text) {
        Set<String> names = new LinkedHashSet<>();
        for (Matcher word = WORD.matcher(text); word.find(); ) {
            String name = word.group().replace("(", "");
            Stream.concat(Stream.of(name), Arrays.stream(name.split("\\.")))
                    .filter(part -> CODE_LIKE.matcher(part).find())
                    .forEach(names::add);
            if (word.group(1) != null) {
                names.add(name);
            }
        }
        return List.copyOf(names);
    }
}
