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

    static boolean findValue(TextScan scan, SecretName name, int start, int end) {
        if (!scan.isAny(start - 1, "\"' =:/")
                || !scan.isAny(end, " ,\n}/")
                || scan.isAny(scan.skip(end, " "), "=:")
                || !(LineQuotes.isQuote(scan.at(end - 1)) || scan.isAny(start - 2, ":= "))
                || !scan.follows(NAME_FIELD, start, 40)) {
            return false;
        }
        Matcher next =
                NEXT.matcher(scan.text()).region(end, Math.min(scan.text().length(), end + TextScan.REACH));
        if (next.find() && next.start(1) >= 0) {
            offer(scan, name, next.end());
            return true;
        }
        // Sorted keys and some writers put the value first.
        Matcher previous = PREVIOUS.matcher(scan.text()).region(Math.max(0, start - TextScan.REACH), start);
        int value = -1;
        while (previous.find()) {
            value = previous.end();
        }
        if (value >= 0) {
            Literal literal = Literal.at(scan, value);
            int field = scan.skip(literal == null ? scan.until(value, "\n") : literal.after(), " ,\n\"");
            if (start - field < 12) {
                offer(scan, name.needing(Strength.NUMBERED), value);
            }
        }
        return false;
    }

    /** As in {@code add_argument("--token", type=str, default="x")}. */
    static void findDefault(TextScan scan, SecretName name, int from) {
        Matcher keyword =
                Vocabulary.isAlphanumeric(scan.at(from)) || scan.has(from + 1, "-") ? scan.match(DEFAULT, from) : null;
        if (keyword != null) {
            Expression.findInValue(scan, keyword.end(), name);
        }
    }

    private static void offer(TextScan scan, SecretName name, int value) {
        if (scan.style() == FileStyle.CODE || scan.style() == FileStyle.TYPED) {
            Expression.findInValue(scan, value, name);
        } else if (scan.lineStart(value) >= 0 || Literal.at(scan, value) != null) {
            YamlValues.findScalar(scan, name, value);
        }
    }
}
