package dev.cairn.format.pdf;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Tells the next line of a wrapped cell from the next row, in a table that has no rules to say so. */
final class WrappedRows {
    /** In font sizes, from baseline to baseline. */
    static final float WIDEST_LINE_GAP = 1.5f;
    /** Closer lines are those of neighbouring cells, centred in their row. */
    private static final float NARROWEST_LINE_GAP = 0.85f;

    private WrappedRows() {}

    /** From the line above, in font sizes. */
    static float gap(List<List<Piece>> lines, int index) {
        Piece first = lines.get(index).get(0);
        return (first.baseline() - lines.get(index - 1).get(0).baseline()) / first.size();
    }

    /** The gap between rows, which is the wider where two kinds occur. There must be two lines. */
    static double rowGap(List<List<Piece>> lines) {
        double[] gaps = IntStream.range(1, lines.size())
                .mapToDouble(index -> gap(lines, index))
                .sorted()
                .toArray();
        return gaps[gaps.length * 3 / 4];
    }

    static boolean isTighter(double gap, double rowGap) {
        return gap < 0.88 * rowGap;
    }

    static long filled(List<String> cells) {
        return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    /** @param cells of each of the lines */
    static List<List<String>> join(List<List<Piece>> lines, List<List<String>> cells) {
        List<List<String>> rows = new ArrayList<>(cells.subList(0, 1));
        double rowGap = lines.size() > 1 ? rowGap(lines) : 0;
        for (int index = 1; index < lines.size(); index++) {
            List<String> above = rows.get(rows.size() - 1);
            List<String> line = cells.get(index);
            if (continues(above, line, gap(lines, index), rowGap)) {
                rows.set(
                        rows.size() - 1,
                        IntStream.range(0, line.size())
                                .mapToObj(column -> (above.get(column) + "\n" + line.get(column)).strip())
                                .toList());
            } else {
                rows.add(line);
            }
        }
        return rows;
    }

    private static boolean continues(List<String> above, List<String> line, float gap, double rowGap) {
        boolean numberBelowText = IntStream.range(0, line.size())
                .anyMatch(column ->
                        Table.isNumber(line.get(column)) && !above.get(column).isEmpty());
        if (gap > WIDEST_LINE_GAP || numberBelowText) {
            return false;
        }
        String first = line.get(0);
        boolean opensRow = !first.isEmpty() && !above.get(0).isEmpty() && !Character.isLowerCase(first.charAt(0));
        if (gap < NARROWEST_LINE_GAP
                || (isTighter(gap, rowGap)
                        && (filled(line) == 1
                                || first.isEmpty()
                                || above.get(0).isEmpty()
                                || (!opensRow && filled(line) < filled(above))))) {
            return true;
        }
        return (first.isEmpty() || (!opensRow && filled(line) == 1))
                && filled(line) * 2 <= line.size()
                && IntStream.range(0, line.size())
                        .allMatch(column ->
                                line.get(column).isEmpty() || !above.get(column).isEmpty());
    }
}
