package dev.cairn.format.office;

import java.util.SortedMap;
import java.util.TreeMap;

/** Places an OpenDocument sheet's cells, which have no addresses, and stand once for a run of equal ones. */
final class OpenDocumentSheet {
    private static final int MOST_ROWS = 1 << 24;
    private static final int MOST_COLUMNS = 1 << 14;

    final Sheet sheet;
    private final SortedMap<Integer, String> cells = new TreeMap<>();
    private int row;
    private int column;
    private int rowRepeats;
    private int cellRepeats;

    OpenDocumentSheet(Sheet sheet) {
        this.sheet = sheet;
    }

    void startRow(int repeats) {
        rowRepeats = Math.max(1, Math.min(repeats, MOST_ROWS - row));
        column = 0;
        cells.clear();
    }

    void startCell(int repeats) {
        cellRepeats = Math.max(0, Math.min(repeats, MOST_COLUMNS - column));
    }

    void comment(String words) {
        sheet.comment(row, column, words);
    }

    void endCell(String value) {
        for (int repeat = 0; !value.isEmpty() && repeat < cellRepeats; repeat++) {
            cells.put(column + repeat, value);
        }
        column += cellRepeats;
    }

    void endRow() {
        for (int repeat = 0; !cells.isEmpty() && repeat < rowRepeats; repeat++) {
            int number = row + repeat;
            cells.forEach((place, value) -> sheet.cell(number, place, value));
        }
        row += rowRepeats;
    }
}
