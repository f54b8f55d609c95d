package dev.cairn.format.pdf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the words of a page into lines and tables, and the lines of its columns one column after the other. */
final class ReadingOrder {
    private static final int FEWEST_COLUMN_LINES = 3;
    private static final int SHORTEST_COLUMN_LINE = 15;
    private static final Pattern NOT_IN_PROSE = Pattern.compile("[=/{}()|<>\\\\]");
    private static final int MOST_SPLITS = 3;
    private static final int MOST_GUTTERS_TRIED = 8;

    private final Rows layout;
    private final @Nullable Table before;
    private final List<Block> blocks = new ArrayList<>();

    private ReadingOrder(Rows layout, @Nullable Table before) {
        this.layout = layout;
        this.before = before;
    }

    /**
     * @param pieces of one direction
     * @param before the table that ended the page before
     */
    static List<Block> blocks(List<Piece> pieces, Rows layout, @Nullable Table before) {
        List<Piece> rest = RuledTables.replace(pieces, layout);
        Rows spaced = new Rows(Stream.concat(layout.rules().stream(), TightColumns.edges(rest).stream())
                .toList());
        ReadingOrder order = new ReadingOrder(spaced, before);
        order.write(spaced.of(rest), MOST_SPLITS);
        return order.blocks;
    }

    /** Rows, from {@code start} and before {@code end}, that hold two columns. */
    private record Band(int start, int end, List<Piece> left, List<Piece> right) {}

    private void write(List<List<Piece>> rows, int splitsLeft) {
        List<Band> bands = gutters(rows)
                .limit(splitsLeft > 0 ? MOST_GUTTERS_TRIED : 0)
                .map(gutter -> bands(rows, gutter))
                .max(Comparator.comparingInt(ReadingOrder::linesSideBySide))
                .orElse(List.of());
        int written = 0;
        for (Band band : bands) {
            write(rows.subList(written, band.start()), splitsLeft - 1);
            write(layout.of(band.left()), splitsLeft - 1);
            write(layout.of(band.right()), splitsLeft - 1);
            written = band.end();
        }
        blocks.addAll(AlignedTables.blocks(rows.subList(written, rows.size()), blocks.isEmpty() ? before : null));
    }

    /** Just left of where phrases start, the commonest places first. */
    private static Stream<Float> gutters(List<List<Piece>> rows) {
        return rows.stream()
                .flatMap(List::stream)
                .collect(Collectors.groupingBy(piece -> (int) piece.left(), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(edge -> edge.getValue() >= FEWEST_COLUMN_LINES - 1)
                .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed())
                .map(edge -> edge.getKey() - 2f);
    }

    /** A row that crosses the gutter, as a title does, ends the columns above it. */
    private List<Band> bands(List<List<Piece>> rows, float gutter) {
        List<Band> bands = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= rows.size(); at++) {
            if (at == rows.size() || crosses(rows.get(at), gutter)) {
                List<Piece> phrases =
                        rows.subList(start, at).stream().flatMap(List::stream).toList();
                List<Piece> left =
                        phrases.stream().filter(piece -> piece.left() < gutter).toList();
                List<Piece> right =
                        phrases.stream().filter(piece -> piece.left() >= gutter).toList();
                if (Math.min(layout.of(left).size(), layout.of(right).size()) >= FEWEST_COLUMN_LINES
                        && areColumns(rows.subList(start, at), left, right)) {
                    bands.add(new Band(start, at, left, right));
                }
                start = at + 1;
            }
        }
        return bands;
    }

    /** Some programs draw a table column by column, and some tables have long cells. */
    private static boolean areColumns(List<List<Piece>> rows, List<Piece> left, List<Piece> right) {
        if (areDrawnApart(left, right)) {
            return hasLongLines(left) || hasLongLines(right) || !isMostlyTable(rows);
        }
        return lookLikeColumns(left, right) && !isMostlyTable(rows);
    }

    private static boolean isMostlyTable(List<List<Piece>> rows) {
        return AlignedTables.blocks(rows, null).size() * 2 <= rows.size();
    }

    private static boolean hasLongLines(List<Piece> column) {
        return quantile(column, piece -> piece.text().length(), 0.5) >= SHORTEST_COLUMN_LINE;
    }

    private static int linesSideBySide(List<Band> bands) {
        return bands.stream()
                .mapToInt(band -> Math.min(band.left().size(), band.right().size()))
                .sum();
    }

    private static boolean crosses(List<Piece> row, float gutter) {
        return row.stream().anyMatch(piece -> piece.left() < gutter && piece.right() > gutter);
    }

    /** Typesetters draw one column after the other, and a table row by row. */
    private static boolean areDrawnApart(List<Piece> left, List<Piece> right) {
        int lines = Math.min(left.size(), right.size());
        Set<Piece> onLeft = new HashSet<>(left);
        List<Boolean> sides = Stream.concat(left.stream(), right.stream())
                .sorted(Comparator.comparingInt(Piece::drawn))
                .map(onLeft::contains)
                .toList();
        long changes = IntStream.range(1, sides.size())
                .filter(at -> !sides.get(at).equals(sides.get(at - 1)))
                .count();
        return changes <= 1 + lines / 6;
    }

    /** Columns of prose have long lines of much the same width. The cells of a table seldom do, and are read by row. */
    private static boolean lookLikeColumns(List<Piece> left, List<Piece> right) {
        if (!isProse(left) || !isProse(right)) {
            return false;
        }
        double leftWidth = quantile(left, Piece::width, 0.5);
        double rightWidth = quantile(right, Piece::width, 0.5);
        return Math.min(leftWidth, rightWidth) > 0.6 * Math.max(leftWidth, rightWidth);
    }

    private static boolean isProse(List<Piece> column) {
        ToDoubleFunction<Piece> symbols =
                piece -> NOT_IN_PROSE.matcher(piece.text()).results().count();
        return hasLongLines(column)
                && quantile(column, symbols, 0.5) == 0
                && quantile(column, Piece::width, 0.5) >= 0.7 * quantile(column, Piece::width, 0.9);
    }

    private static double quantile(List<Piece> pieces, ToDoubleFunction<Piece> measure, double share) {
        return pieces.stream().mapToDouble(measure).sorted().toArray()[(int) (pieces.size() * share)];
    }
}
