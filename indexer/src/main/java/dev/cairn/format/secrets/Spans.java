package dev.cairn.format.secrets;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The ranges of one text that hold secrets. They may overlap, and come in any order. */
final class Spans {
    private record Span(int start, int end, boolean needsQuotes) {}

    private final String text;
    private final List<Span> spans = new ArrayList<>();

    Spans(String text) {
        this.text = text;
    }

    static int lineEnd(String text, int from) {
        int end = text.indexOf('\n', from);
        return end < 0 ? text.length() : end;
    }

    void add(int start, int end) {
        if (start < end) {
            spans.add(new Span(start, end, false));
        }
    }

    /** The end of the latest range if it holds the offset, or else the offset. */
    int skip(int offset) {
        Span latest = spans.isEmpty() ? null : spans.get(spans.size() - 1);
        return latest != null && latest.start() <= offset && offset < latest.end() ? latest.end() : offset;
    }

    /** For a number in a syntax where the bare mask would not parse. */
    void addNumber(int start, int end) {
        spans.add(new Span(start, end, true));
    }

    String mask() {
        if (spans.isEmpty()) {
            return text;
        }
        spans.sort(Comparator.comparingInt(Span::start));
        StringBuilder masked = new StringBuilder(text.length());
        int copied = 0;
        for (int next = 0; next < spans.size(); ) {
            Span first = spans.get(next++);
            int end = first.end();
            while (next < spans.size() && spans.get(next).start() <= end) {
                end = Math.max(end, spans.get(next++).end());
            }
            masked.append(text, copied, first.start());
            appendMasks(
                    masked,
                    text.substring(first.start(), end),
                    first.needsQuotes() ? '"' + Secrets.MASK + '"' : Secrets.MASK);
            copied = end;
        }
        return masked.append(text, copied, text.length()).toString();
    }

    /** Indentation stays, since it is structure in YAML and Python. */
    private static void appendMasks(StringBuilder masked, String secret, String mask) {
        String separator = "";
        for (String line : secret.split("\n", -1)) {
            int indent = line.length() - line.stripLeading().length();
            masked.append(separator).append(line, 0, indent).append(line.isBlank() ? "" : mask);
            separator = "\n";
        }
    }
}
