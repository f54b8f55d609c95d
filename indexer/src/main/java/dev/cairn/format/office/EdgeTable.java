package dev.cairn.format.office;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A table of RTF or DOC, which has no columns: a merged cell is only wider, so cells are placed by their edges. */
final class EdgeTable {
    /** Edges that differ by less are the same, in twips. */
    private static final int TOLERANCE = 60;

    private record Row(List<String> cells, List<Integer> rightEdges) {}

    private final List<Row> rows = new ArrayList<>();
    private List<String> cells = new ArrayList<>();
    private final StringBuilder cell = new StringBuilder();

    void addText(String words) {
        cell.append(words).append('\n');
    }

    void endCell() {
        cells.add(cell.toString().strip());
        cell.setLength(0);
    }

    int cellsInRow() {
        return cells.size();
    }

    void endRow(List<Integer> rightEdges) {
        rows.add(new Row(cells, rightEdges));
        cells = new ArrayList<>();
    }

    /** Writes it, and starts another. */
    void moveTo(XhtmlWriter writer) {
        if (!cell.isEmpty()) {
            endCell();
        }
        if (!cells.isEmpty()) {
            endRow(List.of());
        }
        if (rows.isEmpty()) {
            return;
        }
        Row widest =
                Collections.max(rows, Comparator.comparingInt(row -> row.cells().size()));
        writer.start("table");
        for (Row row : rows) {
            writer.start("tr");
            for (int index = 0, column = 0; index < row.cells().size(); index++) {
                int span = row.cells().size() < widest.cells().size() ? span(row, index, widest, column) : 1;
                writer.start("td", "colspan", Integer.toString(span));
                writer.text(row.cells().get(index));
                writer.end("td");
                column += span;
            }
            writer.end("tr");
        }
        writer.end("table");
        rows.clear();
    }

    /** Over how many cells of the widest row a cell reaches. */
    private static int span(Row row, int index, Row widest, int column) {
        int span = 1;
        while (index < row.rightEdges().size()
                && column + span < widest.rightEdges().size()
                && widest.rightEdges().get(column + span) < row.rightEdges().get(index) + TOLERANCE) {
            span++;
        }
        return span;
    }
}
