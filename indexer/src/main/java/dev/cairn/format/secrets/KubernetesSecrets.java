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

    static void find(Source source) {
        String text = source.text();
        int read = 0;
        for (int at = text.indexOf("kind"); at >= 0; at = text.indexOf("kind", Math.max(at + 1, read))) {
            int line = source.has(source.skip(at + 4, "\"': "), "Secret") ? source.lineStart(at) : -1;
            Matcher kind = line < 0 ? null : source.match(KIND, line);
            if (kind != null && source.at(kind.end()) == '\n') {
                int indent = kind.group(1).length();
                int start = line;
                while (start > read
                        && belongs(source, start, indent)
                        && belongs(source, previousLine(text, start), indent)) {
                    start = previousLine(text, start);
                }
                read = findData(source, start, indent);
            }
        }
    }

    private static int previousLine(String text, int line) {
        return text.lastIndexOf('\n', line - 2) + 1;
    }

    private static boolean belongs(Source source, int line, int indent) {
        int first = line + YamlValues.indent(source.text(), line);
        return source.at(first) == '\n'
                || (first - line >= indent && !source.has(first, "---") && !source.has(first, "```"));
    }

    /** Returns the end of the resource. */
    private static int findData(Source source, int start, int indent) {
        String text = source.text();
        int line = start;
        do {
            int end = Spans.lineEnd(text, line);
            if (line + indent < end
                    && DATA.matcher(text).region(line + indent, end).matches()) {
                int last = YamlValues.blockEnd(text, end, indent);
                findEntries(source, end + 1, last, source.has(source.skip(line, " \""), "stringData"));
                end = last;
            }
            line = end + 1;
        } while (line < text.length() && belongs(source, line, indent));
        return line;
    }

    private static void findEntries(Source source, int from, int to, boolean plain) {
        String text = source.text();
        for (int start = from; start < to; ) {
            int end = Spans.lineEnd(text, start);
            Matcher entry = source.match(ENTRY, start);
            if (entry != null && plain && SETTING.matcher(entry.group(1)).matches()) {
                end = YamlValues.blockEnd(text, end, YamlValues.indent(text, start));
            } else if (entry != null && YamlValues.opensBlockScalar(source, entry.end())) {
                int header = end;
                end = YamlValues.blockEnd(text, header, YamlValues.indent(text, start));
                for (int line = header + 1; line < end; line = Spans.lineEnd(text, line) + 1) {
                    if (!source.has(source.skip(line, " "), "{{")) {
                        source.secrets().add(line, Spans.lineEnd(text, line));
                    }
                }
            } else if (entry != null) {
                Literal literal = Literal.at(source, entry.end());
                int first = literal == null ? entry.end() : literal.start();
                int last = literal == null ? UnquotedValues.lineValueEnd(source, first) : literal.end();
                if (last - first > 2 && !Placeholders.isPlaceholder(source.head(first, last))) {
                    source.secrets().add(first, last);
                }
                end = Spans.lineEnd(text, last);
            }
            start = end + 1;
        }
    }
}
