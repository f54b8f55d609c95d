package dev.cairn.format.table;

import java.util.List;

/**
 * A row of which at least one cell is filled.
 *
 * @param number counts the empty rows too
 * @param filled how many cells are
 * @param start the first column that is
 */
public record Row(int number, List<String> cells, int filled, int start) {
    public Row(int number, List<String> cells) {
        this(number, cells, (int) cells.stream().filter(cell -> !cell.isBlank()).count(), (int)
                cells.stream().takeWhile(String::isBlank).count());
    }

    /** "" beyond the last. */
    public String cell(int column) {
        return column < cells.size() ? cells.get(column).strip() : "";
    }

    /** The first column from this one on that is filled, or else the number of cells. */
    public int nextFilled(int from) {
        int column = from;
        while (column < cells.size() && cells.get(column).isBlank()) {
            column++;
        }
        return column;
    }

    /** The column after the last that is filled. */
    public int end() {
        int end = cells.size();
        while (end > 0 && cells.get(end - 1).isBlank()) {
            end--;
        }
        return end;
    }
}
