package dev.cairn.format.secrets;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the secrets of a .env file, where any name may hold one, in lines that are commented out too. */
final class EnvValues {
    private static final Pattern ASSIGNMENT = Pattern.compile(
            "[ \\t]*+(#[# \\t]*+)?(?:export[ \\t]++)?([A-Za-z_][\\w.-]*+)[ \\t]*+(?:=|(:)[ \\t])[ \\t]*+");
    private static final Pattern PADDED_BASE64 = Pattern.compile("(?=.*[a-z])(?=.*\\d)[A-Za-z0-9]{20,}+={1,2}");
    private static final Pattern DOUBTFUL_ELSEWHERE = Pattern.compile("(?i).*(?:token|key|salt|pepper)");
    private static final Pattern URL = Pattern.compile("[a-z][a-z\\d+.:-]{1,30}://[^/?\\s]*+");
    private static final Pattern PART = Pattern.compile("[\\w+%~-]{12,}+={0,2}");
    /** Hosts, regions, locales, models and time zones: short parts, which read as noise only when joined. */
    private static final Pattern SHORT_PARTS = Pattern.compile(
            "(?:(?:[a-z]{1,12}+\\d{0,4}+[a-z]{0,2}+\\d?+|\\d{1,5}+[a-z]{0,2}+|[A-Z][a-z]{2,}+|[A-Z]{1,5}+\\d{0,4}+)(?:[-_.:/,@]|$)){1,8}+");

    private static final Pattern SEPARATOR = Pattern.compile("[-_.:/,@]");
    private static final Pattern LONG_PHRASE = Pattern.compile("[A-Za-z]{3,}+(?:[-_.][A-Za-z]{3,}+){3,}+");
    private static final SecretName ANY = SecretName.BY_POSITION.needing(Strength.PASSWORD);

    private EnvValues() {}

    static void find(TextScan scan) {
        String text = scan.text();
        for (int start = 0; start < text.length(); ) {
            int end = Spans.lineEnd(text, start);
            Matcher assignment = scan.match(ASSIGNMENT, start);
            if (assignment != null
                    && !PADDED_BASE64.matcher(text).region(start, end).matches()) {
                boolean commented = assignment.start(1) >= 0;
                if (!commented || assignment.start(3) < 0) {
                    end = Math.max(
                            end,
                            findValue(scan, assignment.group(2), assignment.end(), commented ? end : text.length()));
                }
            } else if (scan.at(scan.skip(start, " \t")) != '#') {
                // What is neither a name nor a comment can only be the rest of a value.
                scan.offer(start, end, ANY);
            }
            start = end + 1;
        }
    }

    /** Returns the end of the value's last line. */
    private static int findValue(TextScan scan, String variable, int from, int limit) {
        int close = closingQuote(scan, from, limit);
        int start = close < 0 ? from : from + 1;
        int end = close < 0 ? UnquotedValues.lineValueEnd(scan, from) : close;
        SecretName name = SecretName.of(variable);
        if (name != null
                && !name.isCertain()
                && DOUBTFUL_ELSEWHERE.matcher(variable).matches()) {
            // Here, these words have no other use.
            name = new SecretName(
                    name.words(),
                    name.least() == Strength.LONG_RANDOM ? Strength.PASSWORD : Strength.WORD,
                    name.plural());
        } else if (name == null && variable.matches("(?i)(?:.*_)?pin")) {
            name = SecretName.BY_POSITION.needing(Strength.WORD);
        }
        if (name == null || !scan.offer(start, end, name)) {
            findUnderAnyName(scan, start, end);
        }
        return Spans.lineEnd(scan.text(), end);
    }

    private static void findUnderAnyName(TextScan scan, int start, int end) {
        String value = scan.head(start, end);
        Matcher url = URL.matcher(value);
        boolean isUrl = url.lookingAt();
        if (value.length() < 8
                || (SEPARATOR.matcher(value).find()
                        && SHORT_PARTS.matcher(value).matches()
                        && !LONG_PHRASE.matcher(value).matches())) {
            return;
        }
        if (isUrl || !scan.offer(start, end, ANY)) {
            // A webhook's address, a list or a piece of JSON is harmless but for its random parts.
            Matcher part = PART.matcher(scan.text()).region(isUrl ? start + url.end() : start, end);
            while (part.find()) {
                scan.offer(part.start(), part.end(), ANY.needing(Strength.RANDOM));
            }
        }
    }

    /** Or -1, for a value without quotes. */
    private static int closingQuote(TextScan scan, int open, int limit) {
        char quote = scan.at(open);
        if (!LineQuotes.isQuote(quote)) {
            return -1;
        }
        for (int at = open + 1; at < limit; at++) {
            if (scan.at(at) == quote && scan.isAny(scan.skip(at + 1, " \t;"), "\n#") && scan.at(at + 1) != '#') {
                return at;
            }
            if (scan.at(at) == quote && scan.at(at - 1) == '=' && scan.lineStart(at) > open) {
                return -1;
            }
            if (at - open > 50 * TextScan.REACH && scan.at(at) == '\n') {
                return -1;
            }
        }
        return -1;
    }
}
