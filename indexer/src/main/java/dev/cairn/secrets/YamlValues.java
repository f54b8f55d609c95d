package dev.cairn.secrets;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the secrets that YAML spreads over indented lines. */
final class YamlValues {
    private static final Pattern SECRET_KIND = Pattern.compile("(?m)^kind: *+[\"']?Secret[\"']? *+$");
    private static final Pattern DATA = Pattern.compile("(?m)^(?:data|stringData): *+$");
    private static final Pattern ENTRY = Pattern.compile(" ++[\\w.\"'-]++: ++(?=\\S)");
    private static final Pattern DOCUMENT_BREAK = Pattern.compile("(?m)^---");

    private YamlValues() {}

    /** Every value of a Kubernetes Secret is one, whatever its name. */
    static void findSecretResources(String text, Spans secrets) {
        if (!text.contains("Secret")) {
            return;
        }
        Matcher breaks = DOCUMENT_BREAK.matcher(text);
        for (int start = 0; start < text.length(); ) {
            int end = breaks.find() ? breaks.end() : text.length();
            if (SECRET_KIND.matcher(text).region(start, end).find()) {
                Matcher data = DATA.matcher(text).region(start, end);
                while (data.find()) {
                    findEntries(text, data.end() + 1, blockEnd(text, data.end(), 0), secrets);
                }
            }
            start = end;
        }
    }

    private static void findEntries(String text, int from, int to, Spans secrets) {
        Matcher entry = ENTRY.matcher(text);
        for (int start = from; start < to; ) {
            int end = Spans.lineEnd(text, start);
            if (entry.region(start, end).lookingAt()) {
                String value = text.substring(entry.end(), end);
                if (value.startsWith("|") || value.startsWith(">")) {
                    int header = end;
                    end = blockEnd(text, header, indent(text, start));
                    secrets.add(header, end);
                } else if (!value.contains("{{") && !value.contains("${")) {
                    secrets.add(entry.end(), end);
                }
            }
            start = end + 1;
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

    private static int indent(String text, int lineStart) {
        int at = lineStart;
        while (at < text.length() && text.charAt(at) == ' ') {
            at++;
        }
        return at - lineStart;
    }
}
