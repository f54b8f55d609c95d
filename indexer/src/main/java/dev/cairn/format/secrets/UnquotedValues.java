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

    private final Source source;
    /** Names before this offset stand in a block that has been read. */
    private int blockRead;

    UnquotedValues(Source source) {
        this.source = source;
    }

    /** Whether there is a secret at {@code value}, for the name between {@code start} and {@code end}. */
    boolean find(SecretName name, int start, int end, int value, char enclosing) {
        if (source.has(start - 2, "${") && source.at(end) == ':') {
            return defaultValue(name, value);
        }
        Syntax syntax = source.syntax();
        int line = source.lineStart(start);
        boolean startsLine = enclosing == 0
                && line >= 0
                && BEFORE_SETTING.matcher(source.text()).region(line, start).matches();
        if (startsLine && syntax != Syntax.TYPED && source.at(value - 1) != '=') {
            boolean scalar = YamlValues.opensBlockScalar(source, value);
            if (scalar || (source.at(value) == '\n' && syntax != Syntax.CODE)) {
                if (start >= blockRead) {
                    blockRead = YamlValues.findInBlock(
                            source, name, start - line, Spans.lineEnd(source.text(), value), scalar);
                }
                return true;
            }
        }
        if (startsLine && (syntax == Syntax.SETTINGS || (syntax == Syntax.SHELL && source.at(end) == ' '))) {
            return setting(name, start, end, value);
        }
        if (syntax == Syntax.TYPED && enclosing == 0) {
            Matcher number = source.match(NUMBER, value);
            if (number != null && name.isCertain()) {
                source.secrets().addNumber(value, number.end());
            }
            return number != null
                    || ((startsLine || source.at(end) == '=') && word(name, start, end, value, enclosing));
        }
        Matcher scheme = source.match(Source.SCHEME, value);
        if (scheme != null && source.at(end) == ':') {
            return word(name.needing(Look.PASSWORD), start, end, scheme.end(), enclosing);
        }
        return ((syntax != Syntax.CODE || enclosing != 0) && phrase(name, value, enclosing))
                || word(name, start, end, value, enclosing);
    }

    /** As in {@code ${PASSWORD:-x}}. */
    private boolean defaultValue(SecretName name, int value) {
        int start = source.at(value) == '-' ? value + 1 : value;
        Literal literal = Literal.at(source, start);
        if (literal != null) {
            return literal.offer(source, name);
        }
        int end = source.until(start, "}\n");
        return source.isAny(value, "?+") || (source.at(end) == '}' && source.offer(start, end, name));
    }

    private boolean setting(SecretName name, int start, int end, int from) {
        Matcher properties = source.match(YAML_PROPERTIES, from);
        int value = properties == null ? from : properties.end();
        Literal literal = properties == null ? null : Literal.at(source, value);
        if (literal != null) {
            return literal.offer(source, name);
        }
        int last = lineValueEnd(source, value);
        int space = source.until(value, " \t\n");
        if (source.isAny(value, source.at(source.skip(end, "\"' ")) == ':' ? "*!{[#" : "{[")) {
            // YAML's aliases, tags and collections start so, and so may a value of a properties file.
            return (space >= last && BareWord.offerInCode(source, value, last, name))
                    || (source.at(value) == '[' && flowList(name, value, last));
        }
        if (space < last
                && source.at(space) != '\n'
                && !PLAIN_WORDS.matcher(source.text()).region(value, last).matches()) {
            // A variable may be set for the command that follows it.
            boolean variable = value == end + 1 && source.at(end) == '=' && Vocabulary.isUpper(source.at(end - 1));
            if (source.offer(value, space, name.needing(variable ? Look.PLAIN : Look.LONG_RANDOM)) || variable) {
                return true;
            }
        }
        if (source.at(last - 1) == ',' || source.at(last - 1) == ';' || source.at(last - 1) == ')') {
            return BareWord.offer(source, value, last, name.needing(Look.NUMBERED));
        }
        if (source.match(LONG_NAME, value) != null && source.text().regionMatches(true, end - 5, "token", 0, 5)) {
            return source.offer(value, last, SecretName.BY_POSITION);
        }
        return source.offer(
                value,
                last,
                source.at(start - 1) == ' ' && source.isAny(start - 2, "#;") ? name.needing(Look.WORD) : name);
    }

    private boolean flowList(SecretName name, int bracket, int last) {
        for (int at = source.skip(bracket + 1, " "); at < last && !LineQuotes.isQuote(source.at(at)); ) {
            int end = source.until(at, ",]\n");
            source.offer(at, end, name.needing(Look.RANDOM));
            at = source.skip(end + 1, " ");
        }
        return false;
    }

    /** The end of a value that fills its line, and those that backslashes join to it, before any comment. */
    static int lineValueEnd(Source source, int from) {
        int end = from;
        for (int lines = 0; end < source.text().length(); end++) {
            char c = source.at(end);
            if (c == '\n'
                    ? source.at(end - 1) != '\\' || source.at(end - 2) == '\\' || ++lines > 100
                    : c == '#' && source.isAny(end - 1, " \t") && end > from && lines == 0) {
                break;
            }
        }
        while (end > from && source.isAny(end - 1, " \t")) {
            end--;
        }
        return end;
    }

    private boolean phrase(SecretName name, int value, char enclosing) {
        int end = source.until(value, enclosing == 0 ? "\n;<" : "\n;<" + enclosing);
        return name.isCertain()
                && PLAIN_WORDS.matcher(source.text()).region(value, end).matches()
                && source.offer(value, end, name.needing(Look.PASSWORD));
    }

    private boolean word(SecretName name, int start, int end, int value, char enclosing) {
        boolean tight = value == end + 1 && source.at(end) == '=';
        boolean parameter = tight && source.isAny(start - 1, ";?&");
        if (parameter
                && source.at(value) == '{'
                && source.has(source.until(value, "\n}"), "}")
                && source.at(start - 1) == ';') {
            int close = source.until(value, "\n}");
            while (source.has(close, "}}")) {
                close = source.until(close + 2, "\n}");
            }
            return source.offer(value + 1, close, name.needing(Look.PASSWORD));
        }
        // As in "PASSWORD=two words", where the string holds nothing else.
        Literal whole =
                tight && enclosing != 0 && source.at(start - 1) == enclosing ? Literal.at(source, start - 1) : null;
        if (whole != null
                && value < whole.end()
                && source.until(value, " ") < whole.end()
                && source.offer(value, whole.end(), name.needing(Look.PASSWORD))) {
            return true;
        }
        int last = BareWord.end(source, value, enclosing);
        if (source.syntax() == Syntax.CODE && (enclosing == 0 || (!tight && source.lineStart(start) < 0))) {
            return BareWord.offerInCode(source, value, last, name);
        }
        boolean variable = tight && (Vocabulary.isUpper(source.at(end - 1)) || source.at(start) == '-');
        boolean flow = source.syntax() == Syntax.SETTINGS
                && enclosing == 0
                && (source.isAny(start - 1, "{,") || source.isAny(start - 2, "{,"));
        boolean sure =
                parameter || variable || flow || (tight && source.syntax().isConfig());
        if (sure && source.syntax() == Syntax.SHELL && source.isAny(value, "(`")) {
            return false;
        }
        return BareWord.offer(source, value, last, sure ? name : name.needing(Look.NUMBERED));
    }
}
