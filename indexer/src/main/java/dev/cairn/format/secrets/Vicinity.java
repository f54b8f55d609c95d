package dev.cairn.format.secrets;

import java.util.regex.Pattern;

/**
 * Finds the random values that stand close to a secret's name and under no other, whatever lies between the two. This
 * catches the layouts that no other rule knows. Names must be given in ascending order.
 */
final class Vicinity {
    private static final int CHARS = 240;
    private static final int LINES = 3;
    private static final int SHORTEST = 10;
    private static final Pattern OWN_LABEL = Pattern.compile(
            "(?i)(?:(?:default\\w{0,6}+|value|dev|prod\\w*+|staging|string|\\)])[\"']? ?[:=]|--value) ?$");
    private static final Pattern OTHER_LABEL = Pattern.compile(
            "(?:\\w\\\\?[\"']?]? *+(?::=?|=>?|[=!]==?)\\s*+|-[a-z][\\w-]++ |(?i:id|commit|hash|sha\\d*+|sum|fingerprint|uuid|equals?)\\W{1,3}+)[\\[(]?$");

    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?:(?:[A-Z]{2,}+|[A-Z]?[a-z]{2,}+)\\d?+[_.-]?+){1,8}+[<>~!]?=[^=\\s]|[\\w.-]++==\\d");

    private final Source source;
    /** How far the names of either kind have been looked beyond. */
    private int certainRead;

    private int doubtfulRead;

    Vicinity(Source source) {
        this.source = source;
    }

    void find(SecretName name, int start, int end) {
        if (name.least().isAtLeast(Look.RANDOM) || name.isTopic() || source.syntax() == Syntax.ENV) {
            return;
        }
        int read = name.isCertain() ? certainRead : Math.max(certainRead, doubtfulRead);
        boolean code = source.syntax() == Syntax.CODE;
        int at = Math.max(read, code || !name.isCertain() ? end : Math.max(source.lineStart(start), start - CHARS / 2));
        int limit = Math.min(source.text().length(), end + CHARS);
        for (int lines = 0; at < limit; at++) {
            char c = source.at(at);
            if (c == '\n') {
                if (++lines == LINES
                        || (code && !goesOn(at))
                        || (!name.isCertain() && (!code || source.isAny(at - 1, ",{[")))) {
                    break;
                }
            } else if (LineQuotes.isQuote(c)) {
                if (source.isAny(at - 1, ",([{ \t\n:=\\b")) {
                    quoted(name, at);
                }
            } else if (!code && c > ' ' && source.at(at - 1) <= ' ') {
                bare(name, at);
            }
        }
        if (name.isCertain()) {
            certainRead = at;
        } else {
            doubtfulRead = at;
        }
    }

    private boolean goesOn(int lineEnd) {
        return source.isAny(lineEnd - 1, "([{,=:+\\>|?") || source.isAny(source.skip(lineEnd, " \t\n"), ".?:+|\"'");
    }

    private void quoted(SecretName name, int quote) {
        if (source.until(quote, " \n") - quote < SHORTEST) {
            return;
        }
        int open = source.at(quote - 1) == '\\' ? quote - 1 : quote;
        Literal literal = Literal.at(source, open);
        if (literal != null && literal.end() - literal.start() >= SHORTEST && source.at(literal.after()) != ':') {
            offer(name, source.at(open - 1) == 'b' ? open - 1 : open, literal.start(), literal.end());
        }
    }

    private void bare(SecretName name, int word) {
        int start = source.has(word, "value=") ? word + "value=".length() : word;
        if (source.until(start, " \t\n") - start >= SHORTEST && !source.isAny(start, "([<{-\"'`")) {
            int end = BareWord.end(source, start, '\0');
            boolean commit = end - start == 40 && source.skip(start, "0123456789abcdef") == end;
            boolean labelled = source.match(ASSIGNMENT, start) != null;
            if (!commit && !labelled && end > start) {
                offer(
                        source.at(end) == '\n' && end - start >= 12 ? name : name.needing(Look.LONG_RANDOM),
                        start,
                        start,
                        end);
            }
        }
    }

    private void offer(SecretName name, int afterLabel, int start, int end) {
        String value = source.head(start, end);
        if (!Randomness.isRandomAmongCode(value)
                && (value.length() < 20
                        || Vocabulary.wordsOf(value).stream()
                                        .filter(Vocabulary::isCommon)
                                        .count()
                                > 1)) {
            return;
        }
        if (source.follows(OWN_LABEL, afterLabel, 20) || !source.follows(OTHER_LABEL, afterLabel, 40)) {
            source.offer(start, end, name.needing(name.isCertain() ? Look.RANDOM : Look.LONG_RANDOM));
        }
    }
}
