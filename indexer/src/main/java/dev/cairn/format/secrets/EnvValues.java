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
    private static final SecretName ANY = SecretName.BY_POSITION.needing(Look.PASSWORD);

    private EnvValues() {}

    static void find(Source source) {
        String text = source.text();
        for (int start = 0; start < text.length(); ) {
            int end = Spans.lineEnd(text, start);
            Matcher assignment = source.match(ASSIGNMENT, start);
            if (assignment != null
                    && !PADDED_BASE64.matcher(text).region(start, end).matches()) {
                boolean commented = assignment.start(1) >= 0;
                if (!commented || assignment.start(3) < 0) {
                    end = Math.max(
                            end,
                            findValue(source, assignment.group(2), assignment.end(), commented ? end : text.length()));
                }
            } else if (source.at(source.skip(start, " \t")) != '#') {
                // What is neither a name nor a comment can only be the rest of a value.
                source.offer(start, end, ANY);
            }
            start = end + 1;
        }
    }

    /** Returns the end of the value's last line. */
    private static int findValue(Source source, String variable, int from, int limit) {
        int close = closingQuote(source, from, limit);
        int start = close < 0 ? from : from + 1;
        int end = close < 0 ? UnquotedValues.lineValueEnd(source, from) : close;
        SecretName name = SecretName.of(variable);
        if (name != null
                && !name.isCertain()
                && DOUBTFUL_ELSEWHERE.matcher(variable).matches()) {
            // Here, these words have no other use.
            name = new SecretName(
                    name.words(), name.least() == Look.LONG_RANDOM ? Look.PASSWORD : Look.WORD, name.plural());
        } else if (name == null && variable.matches("(?i)(?:.*_)?pin")) {
            name = SecretName.BY_POSITION.needing(Look.WORD);
        }
        if (name == null || !source.offer(start, end, name)) {
            findUnderAnyName(source, start, end);
        }
        return Spans.lineEnd(source.text(), end);
    }

    private static void findUnderAnyName(Source source, int start, int end) {
        String value = source.head(start, end);
        Matcher url = URL.matcher(value);
        boolean isUrl = url.lookingAt();
        if (value.length() < 8
                || (SEPARATOR.matcher(value).find()
                        && SHORT_PARTS.matcher(value).matches()
                        && !LONG_PHRASE.matcher(value).matches())) {
            return;
        }
        if (isUrl || !source.offer(start, end, ANY)) {
            // A webhook's address, a list or a piece of JSON is harmless but for its random parts.
            Matcher part = PART.matcher(source.text()).region(isUrl ? start + url.end() : start, end);
            while (part.find()) {
                source.offer(part.start(), part.end(), ANY.needing(Look.RANDOM));
            }
        }
    }

    /** Or -1, for a value without quotes. */
    private static int closingQuote(Source source, int open, int limit) {
        char quote = source.at(open);
        if (!LineQuotes.isQuote(quote)) {
            return -1;
        }
        for (int at = open + 1; at < limit; at++) {
            if (source.at(at) == quote
                    && source.isAny(source.skip(at + 1, " \t;"), "\n#")
                    && source.at(at + 1) != '#') {
                return at;
            }
            if (source.at(at) == quote && source.at(at - 1) == '=' && source.lineStart(at) > open) {
                return -1;
            }
            if (at - open > 50 * Source.REACH && source.at(at) == '\n') {
                return -1;
            }
        }
        return -1;
    }
}
