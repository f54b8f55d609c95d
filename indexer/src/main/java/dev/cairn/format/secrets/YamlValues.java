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

    static boolean opensBlockScalar(TextScan scan, int value) {
        return scan.isAny(value, "|>!") && scan.match(BLOCK_SCALAR, value) != null;
    }

    /** For a value in any of YAML's styles. Returns its end. */
    static int findScalar(TextScan scan, SecretName name, int value) {
        Literal literal = Literal.at(scan, value);
        if (literal != null) {
            literal.offer(scan, name);
            return literal.after();
        }
        int line = scan.lineStart(value);
        if (line >= 0 && opensBlockScalar(scan, value)) {
            return findInBlock(scan, name, scan.skip(line, " -") - line, Spans.lineEnd(scan.text(), value), true);
        }
        int end = UnquotedValues.lineValueEnd(scan, value);
        boolean inFlow = scan.at(end - 1) == '}' && scan.at(end - 2) == ' ' && !scan.has(value, "{{");
        scan.offer(value, inFlow ? end - 1 : end, scan.isAny(value, "*!{[") ? name.needing(Strength.RANDOM) : name);
        return end;
    }

    /** For the lines under a secret's name. Returns the offset up to which they hold no other name's block. */
    static int findInBlock(TextScan scan, SecretName name, int keyIndent, int headerEnd, boolean scalar) {
        String text = scan.text();
        SecretName asked = scan.style() == FileStyle.SETTINGS ? name : name.needing(Strength.PASSWORD);
        int first = scan.skip(headerEnd + 1, " ");
        if (first >= text.length()) {
            return headerEnd;
        }
        if (scalar) {
            int end = blockEnd(text, headerEnd, keyIndent);
            scan.offer(headerEnd, end, asked);
            return end;
        }
        int indent = first - headerEnd - 1;
        if (indent < keyIndent || (indent == keyIndent && !scan.has(first, "- ") && !scan.has(first, "```"))) {
            return headerEnd;
        }
        int line = scan.has(first, "```") ? Spans.lineEnd(text, first) + 1 : headerEnd + 1;
        // Deeper lines belong to other keys, and the look-ahead is bounded because those keys are read in their turn.
        for (int lines = 0; lines < 50 && line < text.length(); lines++) {
            int at = scan.skip(line, " ");
            if (at - line < indent || (at - line == keyIndent && lines > 0 && !scan.has(at, "- "))) {
                break;
            }
            if (at - line == indent) {
                findInChild(scan, asked, at, lines == 0);
            }
            line = Spans.lineEnd(text, at) + 1;
        }
        return headerEnd;
    }

    private static void findInChild(TextScan scan, SecretName name, int at, boolean first) {
        Matcher entry = scan.match(ENTRY, at);
        if (entry != null) {
            if (VALUE_KEY.matcher(entry.group(1)).matches()) {
                findScalar(scan, name.needing(Strength.WORD), entry.end());
            } else if (name.plural() && !SecretName.describes(entry.group(1))) {
                findScalar(scan, name.needing(Strength.RANDOM), entry.end());
            }
        } else if (scan.has(at, "- ")) {
            findScalar(scan, name.needing(Strength.PASSWORD), at + 2);
        } else if (first && !scan.isAny(at, "#\n") && !scan.has(at, "{{")) {
            findScalar(scan, name.needing(Strength.WORD), at);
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
