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

/** Puts the words of a page into lines, and the lines of its columns one column after the other. */
final class ReadingOrder {
    /**
     * Text on one baseline. Distances are in points, from the top left as the text is read.
     *
     * @param size of the font
     * @param direction in degrees
     * @param drawn its place in the order of drawing
     */
    record Piece(String text, float left, float right, float baseline, float size, int direction, int drawn) {
        float width() {
            return right - left;
        }
    }

    /** A gap of more than this many font sizes separates two columns or cells. */
    static final float WIDEST_SPACE = 0.9f;

    private static final float NARROWEST_SPACE = 0.125f;
    private static final float TIGHTEST_KERNING = -0.4f;
    private static final int FEWEST_COLUMN_LINES = 3;
    private static final int SHORTEST_COLUMN_LINE = 15;
    private static final Pattern NOT_IN_PROSE = Pattern.compile("[=/{}()|<>\\\\]");
    private static final int MOST_SPLITS = 3;
    private static final int MOST_GUTTERS_TRIED = 8;

    private ReadingOrder() {}

    /** Whether a gap, in font sizes, is a space, or the overlap of two cells. */
    static boolean separatesWords(float gap) {
        return gap > NARROWEST_SPACE || gap < TIGHTEST_KERNING;
    }

    static List<String> lines(List<Piece> pieces) {
        List<String> lines = new ArrayList<>();
        pieces.stream()
                .collect(Collectors.groupingBy(Piece::direction, TreeMap::new, Collectors.toList()))
                .values()
                .forEach(aligned -> write(rows(aligned), MOST_SPLITS, lines));
        return lines;
    }

    /** From top to bottom; in each row, the phrases that wide gaps separate, from left to right. */
    private static List<List<Piece>> rows(List<Piece> pieces) {
        List<Piece> sorted = pieces.stream()
                .sorted(Comparator.comparingDouble(Piece::baseline))
                .toList();
        List<List<Piece>> rows = new ArrayList<>();
        int start = 0;
        for (int at = 1; at <= sorted.size(); at++) {
            if (at == sorted.size()
                    || sorted.get(at).baseline() - sorted.get(start).baseline()
                            > sorted.get(at).size() / 2) {
                rows.add(phrases(sorted.subList(start, at)));
                start = at;
            }
        }
        return rows;
    }

    private static List<Piece> phrases(List<Piece> row) {
        List<Piece> sorted =
                row.stream().sorted(Comparator.comparingDouble(Piece::left)).toList();
        List<Piece> phrases = new ArrayList<>();
        for (int at = 0; at < sorted.size(); ) {
            Piece first = sorted.get(at++);
            StringBuilder text = new StringBuilder(first.text());
            float right = first.right();
            for (; at < sorted.size() && sorted.get(at).left() - right <= first.size() * WIDEST_SPACE; at++) {
                Piece next = sorted.get(at);
                float gap = (next.left() - right) / next.size();
                text.append(separatesWords(gap) ? " " : "").append(next.text());
                right = Math.max(right, next.right());
            }
            phrases.add(new Piece(
                    text.toString(),
                    first.left(),
                    right,
                    first.baseline(),
                    first.size(),
                    first.direction(),
                    first.drawn()));
        }
        return phrases;
    }

    /** Rows, from {@code start} and before {@code end}, that hold two columns. */
    private record Band(int start, int end, List<Piece> left, List<Piece> right) {}

    private static void write(List<List<Piece>> rows, int splitsLeft, List<String> lines) {
        List<Band> bands = gutters(rows)
                .limit(splitsLeft > 0 ? MOST_GUTTERS_TRIED : 0)
                .map(gutter -> bands(rows, gutter))
                .max(Comparator.comparingInt(ReadingOrder::linesSideBySide))
                .orElse(List.of());
        int written = 0;
        for (Band band : bands) {
            write(rows.subList(written, band.start()), splitsLeft - 1, lines);
            write(rows(band.left()), splitsLeft - 1, lines);
            write(rows(band.right()), splitsLeft - 1, lines);
            written = band.end();
        }
        for (List<Piece> row : rows.subList(written, rows.size())) {
            lines.add(row.stream().map(Piece::text).collect(Collectors.joining("  ")));
        }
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
    private static List<Band> bands(List<List<Piece>> rows, float gutter) {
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
                if (Math.min(rows(left).size(), rows(right).size()) >= FEWEST_COLUMN_LINES
                        && (areDrawnApart(left, right) || lookLikeColumns(left, right))) {
                    bands.add(new Band(start, at, left, right));
                }
                start = at + 1;
            }
        }
        return bands;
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
        return quantile(column, piece -> piece.text().length(), 0.5) >= SHORTEST_COLUMN_LINE
                && quantile(column, symbols, 0.5) == 0
                && quantile(column, Piece::width, 0.5) >= 0.7 * quantile(column, Piece::width, 0.9);
    }

    private static double quantile(List<Piece> pieces, ToDoubleFunction<Piece> measure, double share) {
        return pieces.stream().mapToDouble(measure).sorted().toArray()[(int) (pieces.size() * share)];
    }
}
