package dev.cairn.query.search;

import dev.cairn.projection.words.Terms;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How identifiers are written in a query. */
final class Names {
    static final Pattern NAME =
            Pattern.compile("[\\p{L}_$][\\p{L}\\p{N}_$]*+(?:(?:\\.|::|#|->|\\\\)[\\p{L}_$][\\p{L}\\p{N}_$]*+){0,8}");
    private static final Pattern SEPARATOR = Pattern.compile("\\.|::|#|->|\\\\");
    private static final Pattern LOOKS_LIKE_CODE = Pattern.compile("[_.:#]|\\p{Ll}\\p{Lu}|\\p{Lu}\\p{Lu}\\p{Ll}{2}");

    private Names() {}

    static boolean looksLikeCode(String name) {
        return LOOKS_LIKE_CODE.matcher(name).find();
    }

    /** Outermost first. */
    static List<String> segments(String name) {
        return List.of(SEPARATOR.split(name));
    }

    /** With its identifiers as words, as they are in the passages that a sentence model embeds. */
    static String speltOut(String text) {
        String spelt = NAME.matcher(text)
                .replaceAll(name -> Matcher.quoteReplacement(
                        looksLikeCode(name.group()) ? String.join(" ", Terms.parts(name.group())) : name.group()));
        return spelt.isBlank() ? text : spelt;
    }
}
