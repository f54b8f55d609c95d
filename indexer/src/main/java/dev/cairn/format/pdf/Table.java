package dev.cairn.format.pdf;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A table on one page. Each row has a cell for each column, and a cell keeps its line breaks. */
record Table(List<Column> columns, List<List<String>> rows) implements Block {
    /** From left to right, in points. */
    record Column(float left, float right) {
        Column(Piece piece) {
            this(piece.left(), piece.right());
        }

        boolean overlaps(Column other) {
            return left < other.right && other.left < right;
        }

        Column with(Column other) {
            return new Column(Math.min(left, other.left), Math.max(right, other.right));
        }

        /** By either edge, or by the centre. */
        boolean isAlignedWith(Column other) {
            float byLeft = left - other.left;
            float byRight = right - other.right;
            return Math.min(Math.min(Math.abs(byLeft), Math.abs(byRight)), Math.abs(byLeft + byRight) / 2)
                    < CELL_PADDING;
        }
    }

    private static final float CELL_PADDING = 8;
    private static final Pattern NUMBER = Pattern.compile("[^\\p{L}\\d\\n]*+\\d[^\\p{L}\\n]*+\\p{L}{0,3}+");

    /** An amount, a date or the like, perhaps with a unit. */
    static boolean isNumber(String cell) {
        return NUMBER.matcher(cell).matches();
    }

    /** With the header of the table that ended the page before, if this one goes on with it and has none. */
    Table continuing(Table before) {
        boolean sameColumns = columns.size() == before.columns.size()
                && IntStream.range(0, columns.size())
                        .allMatch(column -> columns.get(column).isAlignedWith(before.columns.get(column)));
        if (!sameColumns || startsWithHeader(before)) {
            return this;
        }
        List<List<String>> headed = new ArrayList<>(rows);
        headed.add(0, before.rows.get(0));
        return new Table(columns, headed);
    }

    /** The same header again, or words where the table before has numbers. */
    private boolean startsWithHeader(Table before) {
        List<String> first = rows.get(0);
        List<String> last = before.rows.get(before.rows.size() - 1);
        return first.equals(before.rows.get(0))
                || (first.stream().noneMatch(Table::isNumber)
                        && IntStream.range(0, first.size())
                                .anyMatch(column -> isNumber(last.get(column))
                                        && !first.get(column).isEmpty()));
    }
}
