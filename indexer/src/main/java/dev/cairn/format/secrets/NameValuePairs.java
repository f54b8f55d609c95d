package dev.cairn.format.secrets;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a value whose name is data too, as in an XML property, a list of variables or a Terraform variable. */
final class NameValuePairs {
    private static final Pattern NAME_FIELD = Pattern.compile(
            "(?i)(?:(?:name|key|variable|id|type|env|param|option|header|setting|property)\\\\?[\"']? *+(?:=>|[:=]) *+\\\\?[\"']?|(?:variable|output|\"\\w++\") \")[\\w:/]*+$");
    private static final String VALUE_FIELD =
            "(?i)(?<![a-z_-])(?:parameter|default_?|env_?|plaintext_|string_?|secret_)?(?:value|default|content|val|result|secret_string)\\\\?[\"']?[ \\t]*+(?:=>|[:=](?!=\\s))[ \\t]*+";
    /** The value's field, or else the end of the name's object. */
    private static final Pattern NEXT = Pattern.compile(
            "(" + VALUE_FIELD + ")|[}>)]\\s*+(?:[\\n,;<]|$)|\\n\\s*+- |\\n\\n|(?i:\\b(?:name|key)[\"']?\\s*+[:=])");

    private static final Pattern PREVIOUS = Pattern.compile("(?:[{<]|- )(?:\\w++ )?\\s*+[\"']?" + VALUE_FIELD);
    private static final Pattern DEFAULT =
            Pattern.compile("(?:[^()\\n]|,\\n){0,200}?\\bdefault(?:Value|_value)?\\s*+[=:]");

    private NameValuePairs() {}

    static boolean findValue(Source source, SecretName name, int start, int end) {
        if (!source.isAny(start - 1, "\"' =:/")
                || !source.isAny(end, " ,\n}/")
                || source.isAny(source.skip(end, " "), "=:")
                || !(LineQuotes.isQuote(source.at(end - 1)) || source.isAny(start - 2, ":= "))
                || !source.follows(NAME_FIELD, start, 40)) {
            return false;
        }
        Matcher next =
                NEXT.matcher(source.text()).region(end, Math.min(source.text().length(), end + Source.REACH));
        if (next.find() && next.start(1) >= 0) {
            offer(source, name, next.end());
            return true;
        }
        // Sorted keys and some writers put the value first.
        Matcher previous = PREVIOUS.matcher(source.text()).region(Math.max(0, start - Source.REACH), start);
        int value = -1;
        while (previous.find()) {
            value = previous.end();
        }
        if (value >= 0) {
            Literal literal = Literal.at(source, value);
            int field = source.skip(literal == null ? source.until(value, "\n") : literal.after(), " ,\n\"");
            if (start - field < 12) {
                offer(source, name.needing(Look.NUMBERED), value);
            }
        }
        return false;
    }

    /** As in {@code add_argument("--token", type=str, default="x")}. */
    static void findDefault(Source source, SecretName name, int from) {
        Matcher keyword = Vocabulary.isAlphanumeric(source.at(from)) || source.has(from + 1, "-")
                ? source.match(DEFAULT, from)
                : null;
        if (keyword != null) {
            Expression.findInValue(source, keyword.end(), name);
        }
    }

    private static void offer(Source source, SecretName name, int value) {
        if (source.syntax() == Syntax.CODE || source.syntax() == Syntax.TYPED) {
            Expression.findInValue(source, value, name);
        } else if (source.lineStart(value) >= 0 || Literal.at(source, value) != null) {
            YamlValues.findScalar(source, name, value);
        }
    }
}
