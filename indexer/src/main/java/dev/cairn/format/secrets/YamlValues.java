package dev.cairn.format.secrets;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the secrets that YAML spreads over indented lines. */
final class YamlValues {
    private static final Pattern BLOCK_SCALAR =
            Pattern.compile("(?:!!?\\w++ )?[|>][-+\\d]{0,2}+[ \\t]*+(?:#.*+)?(?:\\n|$)");
    private static final Pattern ENTRY = Pattern.compile("(?:- ++)?([\\w.\"'/-]++):(?: ++|(?=\\n))");
    private static final Pattern VALUE_KEY = Pattern.compile("(?i)value|default|plain(?:text)?|data");

    private YamlValues() {}

    static boolean opensBlockScalar(Source source, int value) {
        return source.isAny(value, "|>!") && source.match(BLOCK_SCALAR, value) != null;
    }

    /** For a value in any of YAML's styles. Returns its end. */
    static int findScalar(Source source, SecretName name, int value) {
        Literal literal = Literal.at(source, value);
        if (literal != null) {
            literal.offer(source, name);
            return literal.after();
        }
        int line = source.lineStart(value);
        if (line >= 0 && opensBlockScalar(source, value)) {
            return findInBlock(source, name, source.skip(line, " -") - line, Spans.lineEnd(source.text(), value), true);
        }
        int end = UnquotedValues.lineValueEnd(source, value);
        boolean inFlow = source.at(end - 1) == '}' && source.at(end - 2) == ' ' && !source.has(value, "{{");
        source.offer(value, inFlow ? end - 1 : end, source.isAny(value, "*!{[") ? name.needing(Look.RANDOM) : name);
        return end;
    }

    /** For the lines under a secret's name. Returns the offset up to which they hold no other name's block. */
    static int findInBlock(Source source, SecretName name, int keyIndent, int headerEnd, boolean scalar) {
        String text = source.text();
        SecretName asked = source.syntax() == Syntax.SETTINGS ? name : name.needing(Look.PASSWORD);
        int first = source.skip(headerEnd + 1, " ");
        if (first >= text.length()) {
            return headerEnd;
        }
        if (scalar) {
            int end = blockEnd(text, headerEnd, keyIndent);
            source.offer(headerEnd, end, asked);
            return end;
        }
        int indent = first - headerEnd - 1;
        if (indent < keyIndent || (indent == keyIndent && !source.has(first, "- ") && !source.has(first, "```"))) {
            return headerEnd;
        }
        int line = source.has(first, "```") ? Spans.lineEnd(text, first) + 1 : headerEnd + 1;
        // Deeper lines belong to other keys, and the look-ahead is bounded because those keys are read in their turn.
        for (int lines = 0; lines < 50 && line < text.length(); lines++) {
            int at = source.skip(line, " ");
            if (at - line < indent || (at - line == keyIndent && lines > 0 && !source.has(at, "- "))) {
                break;
            }
            if (at - line == indent) {
                findInChild(source, asked, at, lines == 0);
            }
            line = Spans.lineEnd(text, at) + 1;
        }
        return headerEnd;
    }

    private static void findInChild(Source source, SecretName name, int at, boolean first) {
        Matcher entry = source.match(ENTRY, at);
        if (entry != null) {
            if (VALUE_KEY.matcher(entry.group(1)).matches()) {
                findScalar(source, name.needing(Look.WORD), entry.end());
            } else if (name.plural() && !SecretName.describes(entry.group(1))) {
                findScalar(source, name.needing(Look.RANDOM), entry.end());
            }
        } else if (source.has(at, "- ")) {
            findScalar(source, name.needing(Look.PASSWORD), at + 2);
        } else if (first && !source.isAny(at, "#\n") && !source.has(at, "{{")) {
            findScalar(source, name.needing(Look.WORD), at);
        }
    }

    /** The end of the last line, after the one that ends at {@code headerEnd}, that is indented deeper than a key. */
    static int blockEnd(String text, int headerEnd, int keyIndent) {
        int last = headerEnd;
        for (int start = headerEnd + 1; start < text.length(); ) {
            int end = Spans.lineEnd(text, start);
            int indent = indent(text, start);
            if (start + indent < end) {
                if (indent <= keyIndent) {
                    break;
                }
                last = end;
            }
            start = end + 1;
        }
        return last;
    }

    static int indent(String text, int lineStart) {
        int at = lineStart;
        while (at < text.length() && text.charAt(at) == ' ') {
            at++;
        }
        return at - lineStart;
    }
}
