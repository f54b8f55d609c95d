package dev.cairn.format.table;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the tables among the rows of a sheet or a CSV file. An empty row alone does not end one. */
public final class TableFinder {
    /**
     * Consecutive rows: a table, or else titles, notes or values that have no header.
     *
     * @param first the index of its first row, which is the header if it has one
     * @param end the index after its last row
     */
    public record Block(int first, int end, boolean hasHeader) {}

    private enum Kind {
        EMPTY,
        LABEL,
        /** A year or a date, which heads a column as often as it fills one. */
        PERIOD,
        VALUE
    }

    /** So many rows that are narrower than a header below them are its notes. */
    private static final int MOST_NOTES = 12;

    private static final int LONGEST_LABEL = 200;
    private static final Pattern PERIOD = Pattern.compile(
            "(?:19|20)\\d\\d|\\d{4}-\\d\\d(?:-\\d\\d)?(?:[ T][\\d:.Z+-]++)?|\\d\\d?[./-]\\d\\d?[./-]\\d{2,4}");
    private static final Pattern VALUE =
            Pattern.compile("[^\\p{L}\\d]*+\\d\\P{L}*+|[^\\s@]++@\\S++|\\w++://\\S++|(?i:true|false)");

    private final List<Row> rows;
    private final List<Block> blocks = new ArrayList<>();
    private final BitSet used = new BitSet();
    private int first;
    /** Whether the last rows are titles below an empty row. */
    private boolean isAfterGap;

    private boolean hasHeader;
    /** The most cells that a row of the open block fills. */
    private int widest;

    private TableFinder(List<Row> rows) {
        this.rows = rows;
    }

    /** Blocks that cover all rows, in order. */
    public static List<Block> find(List<Row> rows) {
        TableFinder finder = new TableFinder(rows);
        for (int index = 0; index < rows.size(); index++) {
            finder.take(index);
        }
        finder.close(rows.size());
        return finder.blocks;
    }

    /** Whether it holds no number, date or address. */
    public static boolean isAllLabels(Row row) {
        return IntStream.range(0, row.end()).noneMatch(column -> isValue(row, column));
    }

    private void take(int index) {
        boolean follows = index > first;
        if (rows.get(index).filled() > 1 && (!follows || leavesBlock(index)) && isHeader(index)) {
            int title = index;
            while (hasHeader && title - 1 > first && rows.get(title - 1).filled() == 1 && index - title < MOST_NOTES) {
                title--;
            }
            close(title);
            close(index);
            hasHeader = true;
        } else if (hasHeader && outgrowsHeader(index)) {
            close(index);
        }
        Row row = rows.get(index);
        widest = Math.max(widest, row.filled());
        filledColumns(row).forEach(used::set);
        isAfterGap = row.filled() == 1 && (isAfterGap || followsGap(index));
    }

    /** As in a form: after an empty row, values stand between the table's columns, so its header is not theirs. */
    private boolean outgrowsHeader(int index) {
        return index > first + 1
                && (isAfterGap || followsGap(index))
                && filledColumns(rows.get(index))
                                .filter(column -> !used.get(column) && column < used.length())
                                .count()
                        > 1;
    }

    private boolean followsGap(int index) {
        return index > 0 && rows.get(index).number() > rows.get(index - 1).number() + 1;
    }

    private static IntStream filledColumns(Row row) {
        return IntStream.range(row.start(), row.end())
                .filter(column -> !row.cell(column).isEmpty());
    }

    private void close(int end) {
        if (end > first) {
            blocks.add(new Block(first, end, hasHeader && end - first > 1));
        }
        first = end;
        hasHeader = false;
        widest = 0;
        used.clear();
    }

    /** Whether a row is unlike those of the open block, so that it may head another. */
    private boolean leavesBlock(int index) {
        Row row = rows.get(index);
        Row top = rows.get(first);
        // The corner above a column of row labels is often empty.
        int corner = hasHeader && widest == top.filled() && row.start() == top.start() - 1 ? 1 : 0;
        // One row alone may be wider by mistake.
        boolean wider = row.filled() > widest + corner
                && IntStream.range(index + 1, Math.min(rows.size(), index + MOST_NOTES))
                        .anyMatch(below -> rows.get(below).filled() > widest);
        if (widest <= 1 || (wider && index - first <= MOST_NOTES)) {
            return true;
        }
        if (hasHeader && index == first + 1 && fillsGapOf(row, top) && labelsValues(index, first)) {
            return true;
        }
        if (!isAfterGap && !followsGap(index)) {
            return false;
        }
        int previous = index - 1;
        while (previous > first && rows.get(previous).filled() == 1) {
            previous--;
        }
        return wider
                || labelsValues(index, previous)
                || (previous > first && isNarrower(index, rows.get(previous)))
                || (previous < index - 1 && previous > first && first > 0 && sharesNothing(index));
    }

    /** As the lower of two rows of headings does, below one that spans columns. */
    private static boolean fillsGapOf(Row row, Row top) {
        return IntStream.range(top.start(), row.end())
                .anyMatch(column ->
                        top.cell(column).isEmpty() && !row.cell(column).isEmpty());
    }

    /** Whether it has a label in a column where a row beside it has a number or a date. */
    private boolean labelsValues(int index, int previous) {
        Row row = rows.get(index);
        Row above = rows.get(previous);
        Row below = rows.get(Math.min(index + 1, rows.size() - 1));
        return IntStream.range(0, row.end())
                .anyMatch(column -> kind(row, column) == Kind.LABEL
                        && row.cell(column).length() > 1
                        && !row.cell(column).matches("(?i)n/?a|tb[dc]|none|null|unknown")
                        && (isValue(below, column) || (previous > first && isValue(above, column))));
    }

    /** Whether it and the row right below it both end before the rows above do, or start after them. */
    private boolean isNarrower(int index, Row above) {
        Row row = rows.get(index);
        Row below = rows.get(Math.min(index + 1, rows.size() - 1));
        return below.number() == row.number() + 1
                && below.end() == row.end()
                && below.start() == row.start()
                && above.filled() == widest
                && row.filled() == row.end() - row.start()
                && row.filled() < widest;
    }

    /** A row under the title of a group has values that its neighbours have too, and a header has not. */
    private boolean sharesNothing(int index) {
        Row row = rows.get(index);
        return IntStream.range(Math.max(first + 1, index - MOST_NOTES), Math.min(rows.size(), index + MOST_NOTES))
                .filter(other -> other != index)
                .noneMatch(other -> IntStream.range(0, row.end())
                        .anyMatch(column -> !row.cell(column).isEmpty()
                                && row.cell(column).equals(rows.get(other).cell(column))));
    }

    private boolean isHeader(int index) {
        Row row = rows.get(index);
        if (index + 1 == rows.size()
                || (row.filled() == 2 && row.cell(row.start()).endsWith(":"))) {
            return false;
        }
        Row below = rows.get(index + 1);
        return IntStream.range(0, row.end()).allMatch(column -> switch (kind(row, column)) {
            case EMPTY, LABEL -> true;
            case PERIOD -> kind(below, column) != Kind.PERIOD;
            case VALUE -> false;
        });
    }

    private static boolean isValue(Row row, int column) {
        Kind kind = kind(row, column);
        return kind == Kind.VALUE || kind == Kind.PERIOD;
    }

    private static Kind kind(Row row, int column) {
        String cell = row.cell(column);
        if (cell.isEmpty()) {
            return Kind.EMPTY;
        }
        if (cell.length() > LONGEST_LABEL) {
            return Kind.VALUE;
        }
        return PERIOD.matcher(cell).matches()
                ? Kind.PERIOD
                : VALUE.matcher(cell).matches() ? Kind.VALUE : Kind.LABEL;
    }
}
