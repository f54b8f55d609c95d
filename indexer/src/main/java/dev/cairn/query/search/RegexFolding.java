package dev.cairn.query.search;

import dev.cairn.api.ErrorCode;
import java.math.BigInteger;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** RE2/J's tables lack nine old Cyrillic letters, and it never ends its search for their other cases. */
final class RegexFolding {
    private static final int FIRST = 0x1C80;
    private static final int LAST = 0x1C88;

    /** RE2/J does not fold a range that covers all from here to {@link #LAST_FOLDED}. */
    private static final int FIRST_FOLDED = 0x41;

    private static final int LAST_FOLDED = 0x1044F;

    private static final Pattern IGNORES_CASE = Pattern.compile("\\(\\?[a-zA-Z]*i");
    private static final String LETTER = "(\\\\x\\{\\p{XDigit}+}|\\\\x\\p{XDigit}{2}|\\\\.|.)";
    private static final Pattern ONE = Pattern.compile(LETTER, Pattern.DOTALL);
    private static final Pattern RANGE = Pattern.compile(LETTER + "(?:-" + LETTER + ")?", Pattern.DOTALL);
    private static final Pattern ESCAPE_OR_CLASS =
            Pattern.compile("\\\\.|\\[\\^?(]?(?:\\[:\\^?\\w+:]|\\\\.|[^]\\\\])*+)]", Pattern.DOTALL);

    private RegexFolding() {}

    static void check(String expression) {
        if (!IGNORES_CASE.matcher(expression).find()) {
            return;
        }
        ONE.matcher(expression).results().forEach(letter -> check(letter.group(), letter.group()));
        for (Matcher token = ESCAPE_OR_CLASS.matcher(expression); token.find(); ) {
            RANGE.matcher(Objects.toString(token.group(1), ""))
                    .results()
                    .filter(range -> range.group(2) != null)
                    .forEach(range -> check(range.group(1), range.group(2)));
        }
    }

    private static void check(String from, String to) {
        int low = pointOf(from);
        int high = pointOf(to);
        if (low <= LAST && high >= FIRST && (low > FIRST_FOLDED || high < LAST_FOLDED)) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "`(?i)` cannot be used with the letters U+1C80 to U+1C88, or a range that holds them. Leave it out, or use `[^\\x00-\\x7F]` for all beyond ASCII.");
        }
    }

    /** Exact only beyond ASCII, which is all that counts here. */
    private static int pointOf(String letter) {
        if (letter.startsWith("\\x") && letter.length() > 2) {
            return new BigInteger(letter.replaceAll("[\\\\x{}]", ""), 16).intValue();
        }
        return letter.startsWith("\\") ? FIRST_FOLDED + 1 : letter.codePointAt(0);
    }
}
