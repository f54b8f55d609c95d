package dev.cairn.format.pdf;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Finds where a column of text starts hard by right-aligned numbers, as in a spreadsheet printed without its grid. The gap
 * is no wider than a space, but it is in the same place in each row.
 */
final class TightColumns {
    private static final int FEWEST_ROWS = 3;
    /** In font sizes. */
    private static final float FARTHEST_ROW = 8;

    private TightColumns() {}

    /** A piece that is not the first of its row. */
    private record Start(Piece piece, boolean afterNumber, boolean afterWideGap) {}

    /** The rules that such columns lack. */
    static List<Rule> edges(List<Piece> pieces) {
        Map<Integer, List<Start>> starts = new TreeMap<>();
        for (List<Piece> row : Rows.byBaseline(pieces)) {
            for (int at = 1; at < row.size(); at++) {
                Piece before = row.get(at - 1);
                Piece piece = row.get(at);
                boolean wide = piece.left() - before.right() > before.size() * Rows.WIDEST_SPACE;
                starts.computeIfAbsent(Math.round(piece.left() * 2), unused -> new ArrayList<>())
                        .add(new Start(piece, !wide && Table.isNumber(before.text()), wide));
            }
        }
        List<Rule> edges = new ArrayList<>();
        for (List<Start> aligned : starts.values()) {
            for (int first = 0, end = 1; end <= aligned.size(); end++) {
                if (end == aligned.size()
                        || isFar(aligned.get(end - 1).piece(), aligned.get(end).piece())) {
                    addEdge(aligned.subList(first, end), edges);
                    first = end;
                }
            }
        }
        return edges;
    }

    private static boolean isFar(Piece above, Piece below) {
        return below.baseline() - above.baseline() > FARTHEST_ROW * below.size();
    }

    /** The first may be a heading, which follows another. */
    private static void addEdge(List<Start> starts, List<Rule> edges) {
        if (starts.size() >= FEWEST_ROWS
                && starts.stream().anyMatch(Start::afterNumber)
                && starts.stream().skip(1).allMatch(start -> start.afterNumber() || start.afterWideGap())) {
            Piece top = starts.get(0).piece();
            edges.add(new Rule(
                    true,
                    top.left() - 0.6f,
                    top.middle(),
                    starts.get(starts.size() - 1).piece().middle()));
        }
    }
}
