package dev.cairn.query.read;

import dev.cairn.core.Lines;
import dev.cairn.format.Layout;
import dev.cairn.format.Passage;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Consecutive passages of an HTML file, which lie on its lines from {@code first} to {@code last}. */
record PageText(List<Layout.Markup> parts, Lines text, int first, int last) {
    /** So much of a line that belongs to other passages is read along, which keeps ordinary lines whole. */
    private static final int MOST_SHARED_CHARS = 1_000;

    static Optional<PageText> of(List<Passage> passages, Lines text, int first, int last) {
        List<Layout.Markup> parts = passages.stream()
                .map(passage -> passage.layout().markup())
                .filter(Objects::nonNull)
                .toList();
        return parts.isEmpty() ? Optional.empty() : Optional.of(new PageText(parts, text, first, last));
    }

    /** With an ellipsis where a long line is cut. */
    String source() {
        int lineStart = text.start(first);
        int lineEnd = lineStart + text.slice(first, last).length();
        int start = parts.get(0).start();
        int end = parts.get(parts.size() - 1).end();
        boolean cutsStart = start - lineStart > MOST_SHARED_CHARS;
        boolean cutsEnd = lineEnd - end > MOST_SHARED_CHARS;
        return (cutsStart ? "…" : "")
                + text.text().substring(cutsStart ? start : lineStart, cutsEnd ? end : lineEnd)
                + (cutsEnd ? "…" : "");
    }

    /** As many lines, with what a reader sees of each. */
    String readable() {
        Map<Integer, String> byLine = parts.stream()
                .flatMap(part -> part.pieces().stream())
                .map(piece -> new Layout.Piece(piece.line(), piece.offset(), 0, piece.text()))
                .distinct()
                .collect(Collectors.groupingBy(
                        Layout.Piece::line, Collectors.mapping(Layout.Piece::text, Collectors.joining(" "))));
        return IntStream.rangeClosed(first, last)
                .mapToObj(line -> byLine.getOrDefault(line, ""))
                .collect(Collectors.joining("\n"));
    }
}
