package dev.cairn.query.search;

import dev.cairn.api.SearchResult.Match;
import dev.cairn.core.Lines;
import dev.cairn.format.Layout;
import dev.cairn.format.Passage;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A passage of an HTML file as a text of its own, with a piece on each line. It is quoted like any other.
 *
 * @param isVisible true for what a reader sees; false for its markup, where that matches better
 */
record PageView(List<Layout.Piece> pieces, Passage passage, Lines text, Snippet snippet, boolean isVisible) {
    /** So much of a long line is searched for the words that a piece matches by. */
    private static final int SEARCHED_CHARS = 20_000;

    /** The file's own lines around the match, with the view beside them. */
    static Snippet quote(Passage passage, Layout.Markup markup, Lines file, ToDoubleFunction<String> coverage) {
        String visible = passage.visibleText(file);
        boolean isVisible = !markup.pieces().isEmpty()
                && coverage.applyAsDouble(visible) >= coverage.applyAsDouble(passage.rankedText(file));
        PageView view = isVisible
                ? of(markup.pieces(), passage.layout().tables(), coverage, true)
                : of(sourceLines(markup, file), List.of(), coverage, false);
        Focus seen = view.snippet.focus();
        Layout.Piece piece = view.pieces.get((seen == null ? view.snippet.firstLine() : seen.line()) - 1);
        String line = file.line(piece.line());
        int from = Math.max(0, Math.min(line.length(), piece.offset() - file.start(piece.line())));
        int to = Math.max(from, Math.min(line.length(), markup.end() - file.start(piece.line())));
        int within = Focus.columnIn(line.substring(from, Math.min(to, from + SEARCHED_CHARS)), coverage);
        Focus focus = new Focus(piece.line(), from + within, seen != null && seen.isStrong(), List.of());
        Snippet source = Snippet.of(passage, file, focus);
        return new Snippet(source.firstLine(), source.text(), seen == null ? null : focus, view);
    }

    /** One of its lines, under the number of the file's. */
    Match inFile(Match own) {
        Layout.Piece piece = pieces.get(own.line() - 1);
        return new Match(piece.line(), own.text(), null, null, null, null, own.header(), null, piece.offset());
    }

    private static PageView of(
            List<Layout.Piece> pieces,
            List<Layout.Table> tables,
            ToDoubleFunction<String> coverage,
            boolean isVisible) {
        List<Layout.Table> moved = new ArrayList<>();
        for (Layout.Table table : tables) {
            IntSummaryStatistics lines = IntStream.rangeClosed(1, pieces.size())
                    .filter(line -> pieces.get(line - 1).table() == moved.size())
                    .summaryStatistics();
            boolean hasHeader = pieces.get(lines.getMin() - 1).text().equals(table.header());
            moved.add(new Layout.Table(
                    table.header(), lines.getMin() - (hasHeader ? 0 : 1), lines.getMax(), table.separator()));
        }
        Passage passage = Passage.ofLines("text", 1, pieces.size()).with(new Layout(moved, false, null));
        Lines text = new Lines(pieces.stream().map(piece -> piece.text() + "\n").collect(Collectors.joining()));
        return new PageView(
                pieces, passage, text, Snippet.of(passage, text, Focus.of(passage, text, coverage)), isVisible);
    }

    private static List<Layout.Piece> sourceLines(Layout.Markup markup, Lines file) {
        Lines own = new Lines(file.text().substring(markup.start(), Math.max(markup.start() + 1, markup.end())));
        int before = file.lineAt(markup.start()) - 1;
        return IntStream.rangeClosed(1, own.count())
                .mapToObj(line -> new Layout.Piece(before + line, markup.start() + own.start(line), -1, own.line(line)))
                .toList();
    }
}
