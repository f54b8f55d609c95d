package dev.cairn.query.search;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Texts of few words, and literals and expressions that often match them. */
final class RandomNeedles {
    /** The Kelvin sign, the long s, sigmas and Deseret letters fold in ways that lower-casing does not cover. */
    private static final List<String> WORDS = List.of(
            "kiss",
            "KISS",
            "\u212Aiſs",
            "Order",
            "order_id",
            "total",
            "ab",
            "abab",
            "aab",
            "x",
            "straße",
            "STRAẞE",
            "οδος",
            "ΟΔΟΣ",
            "İıi",
            "Émile",
            "émile",
            "注文合計",
            "😀🍋",
            "𐐀𐐁𐐂",
            "𐐨𐐩𐐪",
            "a.b",
            "(c)",
            "[d]",
            "a{01}",
            "a|b",
            "1+2",
            "\\n");

    private static final List<String> GAPS = List.of(" ", " ", "", "\n", "\n", "\t", ", ", "\n\n");
    private static final List<String> REPEATS =
            List.of("?", "*", "+", "??", "+?", "{0}", "{1}", "{2}", "{0,2}", "{1,}");
    private static final List<String> SHARED_ATOMS = List.of(
            ".",
            ".*",
            "^",
            "$",
            "[ab]",
            "[a-z]",
            "[^a]",
            "[Oo]",
            "[|)]",
            "[\\]d]",
            "[[:alpha:]]",
            "\\x61",
            "\\x{6F}",
            "\\t",
            " ",
            "\\.",
            "\\(");
    /** Ripgrep lacks these, or gives them Unicode's meaning. */
    private static final List<String> RE2_ATOMS = List.of(
            "\\b",
            "\\B",
            "\\A",
            "\\z",
            "\\w",
            "\\s",
            "\\d",
            "\\S",
            "\\pL",
            "\\p{Greek}",
            "\\PN",
            "\\141",
            "\\n",
            "(?i)",
            "(?-i)",
            "\\Qa.b\\E",
            "\\Q\\E",
            "\\Q(c",
            "[]d]",
            "[^]d]",
            "[[d]",
            "[+-[:alpha:]|x]",
            "{",
            "{01}",
            "{,2}",
            "]",
            "}",
            "|");

    private final Random random;
    private final boolean sharedSyntax;

    /** @param sharedSyntax whether expressions keep to what RE2 and ripgrep read alike */
    RandomNeedles(Random random, boolean sharedSyntax) {
        this.random = random;
        this.sharedSyntax = sharedSyntax;
    }

    String text(int words) {
        return IntStream.range(0, words).mapToObj(i -> pick(WORDS) + pick(GAPS)).collect(Collectors.joining());
    }

    /** One character or more, which may span lines. */
    String literalOf(String text) {
        int[] characters = text.codePoints().toArray();
        int from = random.nextInt(characters.length);
        return new String(characters, from, Math.min(characters.length - from, 1 + random.nextInt(12)));
    }

    String expression() {
        while (true) {
            String expression = (random.nextInt(3) == 0 ? "(?i)" : "") + sequence(0);
            try {
                Pattern.compile(expression);
                return expression;
            } catch (PatternSyntaxException e) {
                // Such as two repeats in a row: draw another.
            }
        }
    }

    private String sequence(int depth) {
        return IntStream.rangeClosed(0, random.nextInt(4))
                .mapToObj(i -> atom(depth) + (random.nextInt(4) == 0 ? pick(REPEATS) : ""))
                .collect(Collectors.joining());
    }

    private String atom(int depth) {
        return switch (random.nextInt(depth < 2 ? 9 : 7)) {
            case 0 -> pick(SHARED_ATOMS);
            case 1 -> pick(sharedSyntax ? SHARED_ATOMS : RE2_ATOMS);
            case 2, 3 -> escaped(literalOf(pick(WORDS)));
            case 4, 5, 6 -> escaped(pick(WORDS));
            case 7 ->
                pick(List.of("(", "(?:", "(?i:", "(?P<n%d>".formatted(random.nextInt(1 << 30))))
                        + sequence(depth + 1)
                        + ")";
            default -> "(" + sequence(depth + 1) + "|" + sequence(depth + 1) + ")";
        };
    }

    private static String escaped(String literal) {
        return literal.replaceAll("[\\\\.+*?()|\\[\\]{}^$]", "\\\\$0");
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
