package dev.cairn.format.secrets;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the value that only spaces or a few words part from its name: in options, directives, SQL and sentences. */
final class Directives {
    private static final int MOST_WORDS = 8;
    private static final Pattern BEFORE_DIRECTIVE = Pattern.compile(
            "[ \\t]*+(?i:(?:env|arg|#[ \\t]*+define|setx?(?: -\\w++)?|setenv|\\w++_param|\\w++_header|option)[ \\t]++)?\\$?");
    /** Between an option and its value on the next line of a script or of a YAML list. */
    private static final Pattern LINE_BREAK = Pattern.compile("[\\\\^`]\\n[ \\t]*+|\\n[ \\t]*+- ++");

    private static final Pattern LINK = Pattern.compile(
            "(?:(?:is|was|to|as|now|set|be|=|:|\\||->?|--(?:value|body|string|secret-string)|-b):?[ \\t=]++)++");

    private Directives() {}

    static void findValue(Source source, SecretName name, int start, int from, char enclosing) {
        if (source.has(source.until(start, " \t") - 5, "_pass") && source.at(source.until(from, "\n") - 1) == ';') {
            // Nginx passes requests on.
            return;
        }
        boolean option = source.at(start) == '-' && source.isAny(start - 1, " \t\n\"'`[(=");
        Matcher lineBreak = source.isAny(from, "\\^`\n") ? source.match(LINE_BREAK, from) : null;
        int value = lineBreak == null ? from : lineBreak.end();
        if (lineBreak != null && source.has(value - 2, "- ") && source.at(value) != '-') {
            YamlValues.findScalar(source, name.needing(Look.WORD), value);
            return;
        }
        boolean code = source.syntax() == Syntax.CODE && enclosing == 0;
        Literal literal = source.at(value) == enclosing ? null : Literal.at(source, value);
        if (literal == null && name.least() == Look.LONG_RANDOM && !option && source.syntax() != Syntax.SETTINGS) {
            return;
        }
        int line = source.lineStart(start);
        if (line < 0 && source.syntax() == Syntax.CODE && !option) {
            return;
        }
        boolean directive = line >= 0
                && BEFORE_DIRECTIVE.matcher(source.text()).region(line, start).matches();
        if (literal != null) {
            boolean sure = option || (directive && source.syntax() != Syntax.PROSE) || source.has(start, "PASSWORD ");
            SecretName asked = name.needing(sure ? Look.PLAIN : name.isCertain() ? Look.NUMBERED : Look.PASSWORD);
            if (code && source.at(value) != '`') {
                Expression.findInValue(source, value, asked);
            } else if (literal.offer(source, asked)) {
                return;
            }
        } else if (code) {
            if (directive || option || name.isCertain()) {
                BareWord.offerInCode(source, value, BareWord.end(source, value, enclosing), name);
            }
        } else {
            int end = BareWord.end(source, value, enclosing);
            boolean last = source.isAny(source.skip(end, " \t;"), "\n#");
            boolean sure = option || (directive && last && source.syntax().isConfig());
            if (source.at(value) == '-'
                    ? BareWord.offerInCode(source, value, end, name)
                    : BareWord.offer(
                            source,
                            value,
                            end,
                            name.needing(
                                    sure
                                            ? Look.WORD
                                            : last && name.isCertain() && !Vocabulary.isDigit(source.at(value))
                                                    ? Look.NUMBERED
                                                    : Look.PASSWORD))) {
                return;
            }
            if (directive
                    && name.isCertain()
                    && source.syntax().isConfig()
                    && source.offer(value, source.until(value, "\n"), name.needing(Look.PASSWORD))) {
                return;
            }
        }
        if (!name.least().isAtLeast(Look.RANDOM) && (!code || name.isCertain())) {
            findFurtherOn(source, name, value, enclosing);
        }
    }

    /** As in "the password for staging is x", or {@code SET PASSWORD FOR ann = 'x'}. */
    private static void findFurtherOn(Source source, SecretName name, int from, char enclosing) {
        int at = from;
        for (int words = 0; words < MOST_WORDS && source.at(at) != '\n' && source.at(at) != enclosing; words++) {
            Matcher link = source.match(LINK, at);
            at = link == null ? at : link.end();
            boolean linked = link != null || source.has(at - 2, ": ");
            Literal literal = source.at(at) == enclosing ? null : Literal.at(source, at);
            int end = literal == null ? BareWord.end(source, at, enclosing) : literal.after();
            // As in "sentinel auth-pass main x".
            boolean second = words == 1 && name.isCertain() && source.at(end) == '\n';
            SecretName asked = name.needing(name.isCertain() ? Look.PASSWORD : Look.RANDOM);
            if ((linked || second)
                    && (literal != null
                            ? literal.offer(source, asked)
                            : source.syntax() == Syntax.CODE
                                    ? BareWord.offerInCode(source, at, end, asked)
                                    : BareWord.offer(source, at, end, asked))) {
                return;
            }
            int next = source.skip(source.until(end, " \t\n" + enclosing), " \t");
            if (next - from > Source.REACH || source.isAny(next - 2, ".;")) {
                return;
            }
            at = next;
        }
    }
}
