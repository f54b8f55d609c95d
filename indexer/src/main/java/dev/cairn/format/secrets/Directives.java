package dev.cairn.format.secrets;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the value that only spaces or a few words separate from its name: in options, directives, SQL and sentences. */
final class Directives {
    private static final int MOST_WORDS = 8;
    private static final Pattern BEFORE_DIRECTIVE = Pattern.compile(
            "[ \\t]*+(?i:(?:env|arg|#[ \\t]*+define|setx?(?: -\\w++)?|setenv|\\w++_param|\\w++_header|option)[ \\t]++)?\\$?");
    /** Between an option and its value on the next line of a script or of a YAML list. */
    private static final Pattern LINE_BREAK = Pattern.compile("[\\\\^`]\\n[ \\t]*+|\\n[ \\t]*+- ++");

    private static final Pattern LINK = Pattern.compile(
            "(?:(?:is|was|to|as|now|set|be|=|:|\\||->?|--(?:value|body|string|secret-string)|-b):?[ \\t=]++)++");

    private Directives() {}

    static void findValue(TextScan scan, SecretName name, int start, int from, char enclosing) {
        if (scan.has(scan.until(start, " \t") - 5, "_pass") && scan.at(scan.until(from, "\n") - 1) == ';') {
            // Nginx's proxy_pass and its like name a server.
            return;
        }
        boolean option = scan.at(start) == '-' && scan.isAny(start - 1, " \t\n\"'`[(=");
        Matcher lineBreak = scan.isAny(from, "\\^`\n") ? scan.match(LINE_BREAK, from) : null;
        int value = lineBreak == null ? from : lineBreak.end();
        if (lineBreak != null && scan.has(value - 2, "- ") && scan.at(value) != '-') {
            YamlValues.findScalar(scan, name.needing(Strength.WORD), value);
            return;
        }
        boolean code = scan.style() == FileStyle.CODE && enclosing == 0;
        Literal literal = scan.at(value) == enclosing ? null : Literal.at(scan, value);
        if (literal == null && name.least() == Strength.LONG_RANDOM && !option && scan.style() != FileStyle.SETTINGS) {
            return;
        }
        int line = scan.lineStart(start);
        if (line < 0 && scan.style() == FileStyle.CODE && !option) {
            return;
        }
        boolean directive = line >= 0
                && BEFORE_DIRECTIVE.matcher(scan.text()).region(line, start).matches();
        if (literal != null) {
            boolean sure = option || (directive && scan.style() != FileStyle.PROSE) || scan.has(start, "PASSWORD ");
            SecretName asked =
                    name.needing(sure ? Strength.PLAIN : name.isCertain() ? Strength.NUMBERED : Strength.PASSWORD);
            if (code && scan.at(value) != '`') {
                Expression.findInValue(scan, value, asked);
            } else if (literal.offer(scan, asked)) {
                return;
            }
        } else if (code) {
            if (directive || option || name.isCertain()) {
                BareWord.offerInCode(scan, value, BareWord.end(scan, value, enclosing), name);
            }
        } else {
            int end = BareWord.end(scan, value, enclosing);
            boolean last = scan.isAny(scan.skip(end, " \t;"), "\n#");
            boolean sure = option || (directive && last && scan.style().isConfig());
            if (scan.at(value) == '-'
                    ? BareWord.offerInCode(scan, value, end, name)
                    : BareWord.offer(
                            scan,
                            value,
                            end,
                            name.needing(
                                    sure
                                            ? Strength.WORD
                                            : last && name.isCertain() && !Vocabulary.isDigit(scan.at(value))
                                                    ? Strength.NUMBERED
                                                    : Strength.PASSWORD))) {
                return;
            }
            if (directive
                    && name.isCertain()
                    && scan.style().isConfig()
                    && scan.offer(value, scan.until(value, "\n"), name.needing(Strength.PASSWORD))) {
                return;
            }
        }
        if (!name.least().isAtLeast(Strength.RANDOM) && (!code || name.isCertain())) {
            findFurtherOn(scan, name, value, enclosing);
        }
    }

    /** As in "the password for staging is x", or {@code SET PASSWORD FOR ann = 'x'}. */
    private static void findFurtherOn(TextScan scan, SecretName name, int from, char enclosing) {
        int at = from;
        for (int words = 0; words < MOST_WORDS && scan.at(at) != '\n' && scan.at(at) != enclosing; words++) {
            Matcher link = scan.match(LINK, at);
            at = link == null ? at : link.end();
            boolean linked = link != null || scan.has(at - 2, ": ");
            Literal literal = scan.at(at) == enclosing ? null : Literal.at(scan, at);
            int end = literal == null ? BareWord.end(scan, at, enclosing) : literal.after();
            // As in "sentinel auth-pass main x".
            boolean second = words == 1 && name.isCertain() && scan.at(end) == '\n';
            SecretName asked = name.needing(name.isCertain() ? Strength.PASSWORD : Strength.RANDOM);
            if ((linked || second)
                    && (literal != null
                            ? literal.offer(scan, asked)
                            : scan.style() == FileStyle.CODE
                                    ? BareWord.offerInCode(scan, at, end, asked)
                                    : BareWord.offer(scan, at, end, asked))) {
                return;
            }
            int next = scan.skip(scan.until(end, " \t\n" + enclosing), " \t");
            if (next - from > TextScan.REACH || scan.isAny(next - 2, ".;")) {
                return;
            }
            at = next;
        }
    }
}
