package dev.cairn.format.secrets;

import java.util.regex.Pattern;

/**
 * Finds the random values that stand close to a secret's name and under no other, whatever lies between the two. This
 * catches the layouts that no other rule knows. Names must be given in ascending order.
 */
final class NearbyRandomValues {
    private static final int CHARS = 240;
    private static final int LINES = 3;
    private static final int SHORTEST = 10;
    private static final Pattern OWN_LABEL = Pattern.compile(
            "(?i)(?:(?:default\\w{0,6}+|value|dev|prod\\w*+|staging|string|\\)])[\"']? ?[:=]|--value) ?$");
    private static final Pattern OTHER_LABEL = Pattern.compile(
            "(?:\\w\\\\?[\"']?]? *+(?::=?|=>?|[=!]==?)\\s*+|-[a-z][\\w-]++ |(?i:id|commit|hash|sha\\d*+|sum|fingerprint|uuid|equals?)\\W{1,3}+)[\\[(]?$");

    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?:(?:[A-Z]{2,}+|[A-Z]?[a-z]{2,}+)\\d?+[_.-]?+){1,8}+[<>~!]?=[^=\\s]|[\\w.-]++==\\d");

    private final TextScan scan;
    /** The offsets up to which the text has been searched, for certain names and for doubtful ones. */
    private int certainRead;

    private int doubtfulRead;

    NearbyRandomValues(TextScan scan) {
        this.scan = scan;
    }

    void find(SecretName name, int start, int end) {
        if (name.least().isAtLeast(Strength.RANDOM) || name.isTopic() || scan.style() == FileStyle.ENV) {
            return;
        }
        int read = name.isCertain() ? certainRead : Math.max(certainRead, doubtfulRead);
        boolean code = scan.style() == FileStyle.CODE;
        int at = Math.max(read, code || !name.isCertain() ? end : Math.max(scan.lineStart(start), start - CHARS / 2));
        int limit = Math.min(scan.text().length(), end + CHARS);
        for (int lines = 0; at < limit; at++) {
            char c = scan.at(at);
            if (c == '\n') {
                if (++lines == LINES
                        || (code && !continues(at))
                        || (!name.isCertain() && (!code || scan.isAny(at - 1, ",{[")))) {
                    break;
                }
            } else if (LineQuotes.isQuote(c)) {
                if (scan.isAny(at - 1, ",([{ \t\n:=\\b")) {
                    quoted(name, at);
                }
            } else if (!code && c > ' ' && scan.at(at - 1) <= ' ') {
                bare(name, at);
            }
        }
        if (name.isCertain()) {
            certainRead = at;
        } else {
            doubtfulRead = at;
        }
    }

    private boolean continues(int lineEnd) {
        return scan.isAny(lineEnd - 1, "([{,=:+\\>|?") || scan.isAny(scan.skip(lineEnd, " \t\n"), ".?:+|\"'");
    }

    private void quoted(SecretName name, int quote) {
        if (scan.until(quote, " \n") - quote < SHORTEST) {
            return;
        }
        int open = scan.at(quote - 1) == '\\' ? quote - 1 : quote;
        Literal literal = Literal.at(scan, open);
        if (literal != null && literal.end() - literal.start() >= SHORTEST && scan.at(literal.after()) != ':') {
            offer(name, scan.at(open - 1) == 'b' ? open - 1 : open, literal.start(), literal.end());
        }
    }

    private void bare(SecretName name, int word) {
        int start = scan.has(word, "value=") ? word + "value=".length() : word;
        if (scan.until(start, " \t\n") - start >= SHORTEST && !scan.isAny(start, "([<{-\"'`")) {
            // Several cells in a row look as random as a key.
            int end = Math.min(BareWord.end(scan, start, '\0'), scan.until(start, scan.isCsv() ? "\",;|" : ""));
            boolean commit = end - start == 40 && scan.skip(start, "0123456789abcdef") == end;
            boolean labelled = scan.match(ASSIGNMENT, start) != null;
            if (!commit && !labelled && end > start) {
                offer(
                        scan.at(end) == '\n' && end - start >= 12 ? name : name.needing(Strength.LONG_RANDOM),
                        start,
                        start,
                        end);
            }
        }
    }

    private void offer(SecretName name, int afterLabel, int start, int end) {
        String value = scan.head(start, end);
        if (!Randomness.isRandomAmongCode(value)
                && (value.length() < 20
                        || Vocabulary.wordsOf(value).stream()
                                        .filter(Vocabulary::isCommon)
                                        .count()
                                > 1)) {
            return;
        }
        if (scan.follows(OWN_LABEL, afterLabel, 20) || !scan.follows(OTHER_LABEL, afterLabel, 40)) {
            scan.offer(start, end, name.needing(name.isCertain() ? Strength.RANDOM : Strength.LONG_RANDOM));
        }
    }
}
