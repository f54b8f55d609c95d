package dev.cairn.format.office;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts a table's cells in their columns, around those that span several columns or rows. */
final class TableGrid {
    /** As in HTML. */
    static final int WIDEST_SPAN = 1_000;

    private final List<List<List<Block>>> rows = new ArrayList<>();

    /** For each column, the first row that no cell from above reaches. */
    private final Map<Integer, Integer> freeFrom = new HashMap<>();

    void startRow() {
        rows.add(new ArrayList<>());
    }

    /** Returns how many places the row gained. */
    int add(List<Block> cell, int columns, int spannedRows) {
        if (rows.isEmpty()) {
            startRow();
        }
        List<List<Block>> row = rows.get(rows.size() - 1);
        int before = row.size();
        while (freeFrom.getOrDefault(row.size(), 0) > rows.size()) {
            row.add(List.of());
        }
        for (int column = 0; column < Math.min(columns, WIDEST_SPAN); column++) {
            freeFrom.put(row.size(), rows.size() + spannedRows);
            row.add(column == 0 ? cell : List.of());
        }
        return row.size() - before;
    }

    /** A table that only arranges a page, with no two cells of a row filled, gives its content. */
    List<Block> blocks() {
        boolean isLayout = rows.stream()
                .allMatch(row -> row.stream().filter(cell -> !cell.isEmpty()).count() <= 1);
        if (isLayout) {
            return rows.stream().flatMap(List::stream).flatMap(List::stream).toList();
        }
        return List.of(new Block.Table(
                rows.stream().map(row -> row.stream().map(Block::flat).toList()).toList()));
    }
}
