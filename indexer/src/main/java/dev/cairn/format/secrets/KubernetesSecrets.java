package dev.cairn.format.secrets;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the values of a Kubernetes Secret, which are secret under any name, in any file that holds it. */
final class KubernetesSecrets {
    private static final Pattern KIND = Pattern.compile("( *+(?:- )?)\"?kind\"?: *+[\"']?Secret[\"']?,? *+");
    private static final Pattern DATA = Pattern.compile("\"?(?:data|stringData)\"?: *+\\{? *+");
    private static final Pattern ENTRY = Pattern.compile(" ++[\"']?([\\w.-]++)[\"']?: ++(?=\\S)");
    /** These hold settings, among which the other rules find what is secret. */
    private static final Pattern SETTING = Pattern.compile(
            "(?i)(?:.*[._-])?(?:host(?:name)?|port|database|type|provider|user(?:name)?|region|bucket|ya?ml|json|conf|ini|properties|toml)");

    private KubernetesSecrets() {}

    static void find(TextScan scan) {
        String text = scan.text();
        int read = 0;
        for (int at = text.indexOf("kind"); at >= 0; at = text.indexOf("kind", Math.max(at + 1, read))) {
            int line = scan.has(scan.skip(at + 4, "\"': "), "Secret") ? scan.lineStart(at) : -1;
            Matcher kind = line < 0 ? null : scan.match(KIND, line);
            if (kind != null && scan.at(kind.end()) == '\n') {
                int indent = kind.group(1).length();
                int start = line;
                while (start > read
                        && belongs(scan, start, indent)
                        && belongs(scan, previousLine(text, start), indent)) {
                    start = previousLine(text, start);
                }
                read = findData(scan, start, indent);
            }
        }
    }

    private static int previousLine(String text, int line) {
        return text.lastIndexOf('\n', line - 2) + 1;
    }

    private static boolean belongs(TextScan scan, int line, int indent) {
        int first = line + YamlValues.indent(scan.text(), line);
        return scan.at(first) == '\n' || (first - line >= indent && !scan.has(first, "---") && !scan.has(first, "```"));
    }

    /** Returns the end of the resource. */
    private static int findData(TextScan scan, int start, int indent) {
        String text = scan.text();
        int line = start;
        do {
            int end = Spans.lineEnd(text, line);
            if (line + indent < end
                    && DATA.matcher(text).region(line + indent, end).matches()) {
                int last = YamlValues.blockEnd(text, end, indent);
                findEntries(scan, end + 1, last, scan.has(scan.skip(line, " \""), "stringData"));
                end = last;
            }
            line = end + 1;
        } while (line < text.length() && belongs(scan, line, indent));
        return line;
    }

    private static void findEntries(TextScan scan, int from, int to, boolean plain) {
        String text = scan.text();
        for (int start = from; start < to; ) {
            int end = Spans.lineEnd(text, start);
            Matcher entry = scan.match(ENTRY, start);
            if (entry != null && plain && SETTING.matcher(entry.group(1)).matches()) {
                end = YamlValues.blockEnd(text, end, YamlValues.indent(text, start));
            } else if (entry != null && YamlValues.opensBlockScalar(scan, entry.end())) {
                int header = end;
                end = YamlValues.blockEnd(text, header, YamlValues.indent(text, start));
                for (int line = header + 1; line < end; line = Spans.lineEnd(text, line) + 1) {
                    if (!scan.has(scan.skip(line, " "), "{{")) {
                        scan.secrets().add(line, Spans.lineEnd(text, line));
                    }
                }
            } else if (entry != null) {
                Literal literal = Literal.at(scan, entry.end());
                int first = literal == null ? entry.end() : literal.start();
                int last = literal == null ? UnquotedValues.lineValueEnd(scan, first) : literal.end();
                if (last - first > 2 && !Placeholders.isPlaceholder(scan.head(first, last))) {
                    scan.secrets().add(first, last);
                }
                end = Spans.lineEnd(text, last);
            }
            start = end + 1;
        }
    }
}
