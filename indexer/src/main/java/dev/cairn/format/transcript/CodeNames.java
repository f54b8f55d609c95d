package dev.cairn.format.transcript;

import dev.cairn.format.Passage;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the names of code in speech and on-screen text. */
public final class CodeNames {
    private static final Pattern WORD =
            Pattern.compile("[A-Za-z_][A-Za-z0-9_]*+(?:\\.[A-Za-z_][A-Za-z0-9_]*+){0,8}+(\\()?");
    private static final Pattern CODE_LIKE =
            Pattern.compile("[a-z0-9][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z0-9]_[A-Za-z]|^[A-Z]\\w+\\.[a-z]\\w");

    private CodeNames() {}

    /** What is written as code is: OrderService, parse_args, Auth.login, retry(). A plain word names nothing. */
    public static List<String> in(String text) {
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

    /** A name's last part, by which symbols are looked up. */
    public static String simple(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    public static boolean means(String name, Passage passage) {
        return passage.contract() != null && ("." + passage.symbol()).endsWith("." + name);
    }
}
