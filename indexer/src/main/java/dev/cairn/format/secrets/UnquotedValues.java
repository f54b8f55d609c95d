package dev.cairn.format.secrets;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the value that is assigned to a secret's name without quotes. */
final class UnquotedValues {
    private static final Pattern BEFORE_SETTING =
            Pattern.compile("[ \\t]*+(?:[#;]++[ \\t]*+)?(?:- ++)*+[\"']?(?:[\\w/.:@\\[\\]-]*[/:\\[])?");
    private static final Pattern YAML_PROPERTIES = Pattern.compile("(?:(?:&[\\w-]++|!!?[a-z]++) ++)++");
    private static final Pattern NUMBER = Pattern.compile("\\d{4,}+(?=[\\s,}\\]]|$)");
    /** Too long for the kind of a parser's token. */
    private static final Pattern LONG_NAME = Pattern.compile("[a-z-]{16,}+(?:\\n|$)");

    private static final Pattern PLAIN_WORDS = Pattern.compile("[A-Za-z]++(?: [A-Za-z]++)++");

    private final TextScan scan;
    /** Names before this offset stand in a block that has been read. */
    private int blockRead;

    UnquotedValues(TextScan scan) {
        this.scan = scan;
    }

    /** Whether there is a secret at {@code value}, for the name between {@code start} and {@code end}. */
    boolean find(SecretName name, int start, int end, int value, char enclosing) {
        if (scan.has(start - 2, "${") && scan.at(end) == ':') {
            return defaultValue(name, value);
        }
        FileStyle style = scan.style();
        int line = scan.lineStart(start);
        boolean startsLine = enclosing == 0
                && line >= 0
                && BEFORE_SETTING.matcher(scan.text()).region(line, start).matches();
        if (startsLine && style != FileStyle.TYPED && scan.at(value - 1) != '=') {
            boolean scalar = YamlValues.opensBlockScalar(scan, value);
            if (scalar || (scan.at(value) == '\n' && style != FileStyle.CODE)) {
                if (start >= blockRead) {
                    blockRead =
                            YamlValues.findInBlock(scan, name, start - line, Spans.lineEnd(scan.text(), value), scalar);
                }
                return true;
            }
        }
        if (startsLine && (style == FileStyle.SETTINGS || (style == FileStyle.SHELL && scan.at(end) == ' '))) {
            return setting(name, start, end, value);
        }
        if (style == FileStyle.TYPED && enclosing == 0) {
            Matcher number = scan.match(NUMBER, value);
            if (number != null && name.isCertain()) {
                scan.secrets().addNumber(value, number.end());
            }
            return number != null || ((startsLine || scan.at(end) == '=') && word(name, start, end, value, enclosing));
        }
        Matcher scheme = scan.match(TextScan.SCHEME, value);
        if (scheme != null && scan.at(end) == ':') {
            return word(name.needing(Strength.PASSWORD), start, end, scheme.end(), enclosing);
        }
        return ((style != FileStyle.CODE || enclosing != 0) && phrase(name, value, enclosing))
                || word(name, start, end, value, enclosing);
    }

    /** As in {@code ${PASSWORD:-x}}. */
    private boolean defaultValue(SecretName name, int value) {
        int start = scan.at(value) == '-' ? value + 1 : value;
        Literal literal = Literal.at(scan, start);
        if (literal != null) {
            return literal.offer(scan, name);
        }
        int end = scan.until(start, "}\n");
        return scan.isAny(value, "?+") || (scan.at(end) == '}' && scan.offer(start, end, name));
    }

    private boolean setting(SecretName name, int start, int end, int from) {
        Matcher properties = scan.match(YAML_PROPERTIES, from);
        int value = properties == null ? from : properties.end();
        Literal literal = properties == null ? null : Literal.at(scan, value);
        if (literal != null) {
            return literal.offer(scan, name);
        }
        int last = lineValueEnd(scan, value);
        int space = scan.until(value, " \t\n");
        if (scan.isAny(value, scan.at(scan.skip(end, "\"' ")) == ':' ? "*!{[#" : "{[")) {
            // YAML's aliases, tags and collections start so, and so may a value of a properties file.
            return (space >= last && BareWord.offerInCode(scan, value, last, name))
                    || (scan.at(value) == '[' && flowList(name, value, last));
        }
        if (space < last
                && scan.at(space) != '\n'
                && !PLAIN_WORDS.matcher(scan.text()).region(value, last).matches()) {
            // A variable may be set for the command that follows it.
            boolean variable = value == end + 1 && scan.at(end) == '=' && Vocabulary.isUpper(scan.at(end - 1));
            if (scan.offer(value, space, name.needing(variable ? Strength.PLAIN : Strength.LONG_RANDOM)) || variable) {
                return true;
            }
        }
        if (scan.at(last - 1) == ',' || scan.at(last - 1) == ';' || scan.at(last - 1) == ')') {
            return BareWord.offer(scan, value, last, name.needing(Strength.NUMBERED));
        }
        if (scan.match(LONG_NAME, value) != null && scan.text().regionMatches(true, end - 5, "token", 0, 5)) {
            return scan.offer(value, last, SecretName.BY_POSITION);
        }
        return scan.offer(
                value,
                last,
                scan.at(start - 1) == ' ' && scan.isAny(start - 2, "#;") ? name.needing(Strength.WORD) : name);
    }

    private boolean flowList(SecretName name, int bracket, int last) {
        for (int at = scan.skip(bracket + 1, " "); at < last && !LineQuotes.isQuote(scan.at(at)); ) {
            int end = scan.until(at, ",]\n");
            scan.offer(at, end, name.needing(Strength.RANDOM));
            at = scan.skip(end + 1, " ");
        }
        return false;
    }

    /** The end of a value that fills its line, and those that backslashes join to it, before any comment. */
    static int lineValueEnd(TextScan scan, int from) {
        int end = from;
        for (int lines = 0; end < scan.text().length(); end++) {
            char c = scan.at(end);
            if (c == '\n'
                    ? scan.at(end - 1) != '\\' || scan.at(end - 2) == '\\' || ++lines > 100
                    : c == '#' && scan.isAny(end - 1, " \t") && end > from && lines == 0) {
                break;
            }
        }
        while (end > from && scan.isAny(end - 1, " \t")) {
            end--;
        }
        return end;
    }

    private boolean phrase(SecretName name, int value, char enclosing) {
        int end = scan.until(value, enclosing == 0 ? "\n;<" : "\n;<" + enclosing);
        return name.isCertain()
                && PLAIN_WORDS.matcher(scan.text()).region(value, end).matches()
                && scan.offer(value, end, name.needing(Strength.PASSWORD));
    }

    private boolean word(SecretName name, int start, int end, int value, char enclosing) {
        boolean tight = value == end + 1 && scan.at(end) == '=';
        boolean parameter = tight && scan.isAny(start - 1, ";?&");
        if (parameter
                && scan.at(value) == '{'
                && scan.has(scan.until(value, "\n}"), "}")
                && scan.at(start - 1) == ';') {
            int close = scan.until(value, "\n}");
            while (scan.has(close, "}}")) {
                close = scan.until(close + 2, "\n}");
            }
            return scan.offer(value + 1, close, name.needing(Strength.PASSWORD));
        }
        // As in "PASSWORD=two words", where the string holds nothing else.
        Literal whole = tight && enclosing != 0 && scan.at(start - 1) == enclosing ? Literal.at(scan, start - 1) : null;
        if (whole != null
                && value < whole.end()
                && scan.until(value, " ") < whole.end()
                && scan.offer(value, whole.end(), name.needing(Strength.PASSWORD))) {
            return true;
        }
        int last = BareWord.end(scan, value, enclosing);
        if (scan.style() == FileStyle.CODE && (enclosing == 0 || (!tight && scan.lineStart(start) < 0))) {
            return BareWord.offerInCode(scan, value, last, name);
        }
        boolean variable = tight && (Vocabulary.isUpper(scan.at(end - 1)) || scan.at(start) == '-');
        boolean flow = scan.style() == FileStyle.SETTINGS
                && enclosing == 0
                && (scan.isAny(start - 1, "{,") || scan.isAny(start - 2, "{,"));
        boolean sure = parameter || variable || flow || (tight && scan.style().isConfig());
        if (sure && scan.style() == FileStyle.SHELL && scan.isAny(value, "(`")) {
            return false;
        }
        return BareWord.offer(scan, value, last, sure ? name : name.needing(Strength.NUMBERED));
    }
}
