package dev.cairn.format.pdf;

import dev.cairn.format.pdf.Table.Column;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds tables by the white space between their columns. */
final class AlignedTables {
    private static final int FEWEST_COLUMNS = 3;
    private static final int MOST_COLUMNS = 60;
    /** The labels of a chart line up too, and leave more empty. */
    private static final double LEAST_SHARE_FILLED = 0.45;
    /** In font sizes, from baseline to baseline. */
    private static final float WIDEST_ROW_GAP = 3.6f;

    private static final Pattern YEAR = Pattern.compile("\\b(?:19|20)\\d\\d\\b");

    /** Running heads may stand above a table that goes on. */
    static final int MARGIN_LINES = 3;

    private AlignedTables() {}

    /** @param before the table that ended the page before, if these lines start a page */
    static List<Block> blocks(List<List<Piece>> lines, @Nullable Table before) {
        List<Block> blocks = new ArrayList<>();
        for (int at = 0; at < lines.size(); ) {
            List<List<Piece>> rest = lines.subList(at, lines.size());
            Optional<Found> found = (before != null && at < MARGIN_LINES
                            ? goingOn(rest, before)
                            : Optional.<Found>empty())
                    .or(() -> starting(rest));
            if (found.isPresent()) {
                blocks.add(found.get().table());
                at += found.get().lines();
            } else {
                List<Piece> line = lines.get(at++);
                blocks.add(new Block.Line(Rows.text(line).strip()));
                line.stream().map(Piece::table).filter(Objects::nonNull).forEach(blocks::add);
            }
        }
        blocks.removeIf(block -> block instanceof Block.Line line && line.text().isEmpty());
        return blocks;
    }

    private record Found(Table table, int lines) {}

    private static Optional<Found> starting(List<List<Piece>> lines) {
        List<Column> columns = new ArrayList<>();
        List<List<Piece>> run = lines.get(0).size() < 2 ? List.of() : fit(lines, columns);
        if (run.size() < 2 || columns.size() > MOST_COLUMNS) {
            return Optional.empty();
        }
        joinHeadingsToValues(columns, run);
        List<List<String>> rows = WrappedRows.join(run, cells(run, columns));
        long filled = rows.stream().mapToLong(WrappedRows::filled).sum();
        long fullRows = rows.stream()
                .filter(row -> WrappedRows.filled(row) >= FEWEST_COLUMNS)
                .count();
        boolean headed = WrappedRows.filled(rows.get(0)) >= Math.max(FEWEST_COLUMNS, columns.size() - 1);
        boolean isTable = rows.size() >= 2
                && !(filled == (long) rows.size() * columns.size() && holdsAmount(rows.get(0)))
                && filled >= rows.size() * columns.size() * LEAST_SHARE_FILLED
                && (headed
                        || isListOfNumbers(rows)
                        || (fullRows >= 3 && WrappedRows.filled(rows.get(0)) * 2 > columns.size()));
        return isTable ? Optional.of(new Found(new Table(columns, rows), run.size())) : Optional.empty();
    }

    /** Here a single row is enough, and a column may be empty throughout. */
    private static Optional<Found> goingOn(List<List<Piece>> lines, Table before) {
        List<Column> columns = new ArrayList<>(before.columns());
        List<Piece> first = lines.get(0);
        boolean aligned = first.size() >= 2
                && first.stream().allMatch(piece -> columns.stream().anyMatch(new Column(piece)::isAlignedWith));
        List<List<Piece>> run = aligned ? fit(lines, columns) : List.of();
        // Two phrases alone are a running head.
        return run.stream().mapToInt(List::size).sum() < 3
                        || columns.size() != before.columns().size()
                ? Optional.empty()
                : Optional.of(new Found(new Table(columns, WrappedRows.join(run, cells(run, columns))), run.size()));
    }

    /** The first lines that keep to columns, which this widens and adds to. */
    private static List<List<Piece>> fit(List<List<Piece>> lines, List<Column> columns) {
        List<Column> tried = new ArrayList<>(columns);
        int end = 0;
        for (int at = 0; at < lines.size() && at - end < 8 && tried.size() <= MOST_COLUMNS; at++) {
            List<Piece> line = lines.get(at);
            float gap = at == 0 ? 0 : WrappedRows.gap(lines, at);
            if (gap > WIDEST_ROW_GAP || !fits(line, tried, at) || (at > end && end > 1 && isHeader(lines, at))) {
                break;
            }
            line.forEach(piece -> widen(tried, new Column(piece)));
            // One phrase in the first column ends a table only as a cell's last line. Otherwise it is the text below.
            boolean wraps = at == end
                    && gap <= WrappedRows.WIDEST_LINE_GAP
                    && (line.get(0).left() > tried.get(0).right()
                            || (at > 1
                                    && WrappedRows.isTighter(
                                            gap, WrappedRows.rowGap(lines.subList(Math.max(0, at - 12), at)))));
            if (line.size() > 1 || wraps) {
                end = at + 1;
                columns.clear();
                columns.addAll(tried);
            }
        }
        return lines.subList(0, end);
    }

    /** A phrase across two columns ends a table. One across two phrases of the second line was a title or a spanning head. */
    private static boolean fits(List<Piece> line, List<Column> columns, int index) {
        List<Column> phrases = line.stream().map(Column::new).toList();
        return line.stream().allMatch(piece -> piece.table() == null)
                && !isInContents(line)
                && !anyCoversTwo(phrases, columns)
                && !(index == 1
                        && columns.size() < FEWEST_COLUMNS + 1
                        && phrases.size() > columns.size()
                        && anyCoversTwo(columns, phrases));
    }

    /** Words above numbers. After a title, they start another table. */
    private static boolean isHeader(List<List<Piece>> lines, int at) {
        return lines.get(at).size() >= FEWEST_COLUMNS
                && at + 1 < lines.size()
                && lines.get(at).stream().map(Piece::text).noneMatch(Table::isNumber)
                && lines.get(at + 1).stream().map(Piece::text).anyMatch(Table::isNumber);
    }

    /** Two columns are mostly a list, unless the second holds numbers under a heading. */
    private static boolean isListOfNumbers(List<List<String>> rows) {
        return rows.size() > 3
                && rows.get(0).size() == 2
                && !Table.isNumber(rows.get(0).get(1))
                && rows.stream()
                        .skip(1)
                        .map(row -> row.get(1))
                        .allMatch(cell -> cell.isEmpty() || Table.isNumber(cell));
    }

    /** Dots lead to a page's number. */
    private static boolean isInContents(List<Piece> line) {
        return line.subList(Math.max(0, line.size() - 2), line.size()).stream()
                .map(Piece::text)
                .anyMatch(text -> text.contains(". . . .") || text.contains("......"));
    }

    /** Such a row is no header. If no cell is empty either, plain lines mislead less. */
    private static boolean holdsAmount(List<String> row) {
        return row.stream()
                .anyMatch(cell -> Table.isNumber(cell) && !YEAR.matcher(cell).find());
    }

    private static boolean anyCoversTwo(List<Column> covering, List<Column> covered) {
        return covering.stream()
                .anyMatch(one -> covered.stream().filter(one::overlaps).count() > 1);
    }

    private static void widen(List<Column> columns, Column phrase) {
        Column widened = columns.stream().filter(phrase::overlaps).reduce(phrase, Column::with);
        columns.removeIf(phrase::overlaps);
        columns.add(widened);
        columns.sort(Comparator.comparingDouble(Column::left));
    }

    /** A heading at a column's left and numbers at its right may not overlap at all. */
    private static void joinHeadingsToValues(List<Column> columns, List<List<Piece>> run) {
        for (int column = columns.size() - 1; column >= 0 && columns.size() > 1; column--) {
            if (isIn(run.subList(0, 1), columns.get(column))
                    && !isIn(run.subList(1, run.size()), columns.get(column))) {
                int heading = column;
                int values = IntStream.of(column + 1, column - 1)
                        .filter(other ->
                                other >= 0 && other < columns.size() && !isIn(run.subList(0, 1), columns.get(other)))
                        .findFirst()
                        .orElse(heading);
                widen(columns, columns.get(heading).with(columns.get(values)));
                column = Math.min(heading, values);
            }
        }
    }

    private static boolean isIn(List<List<Piece>> lines, Column column) {
        return lines.stream().flatMap(List::stream).map(Column::new).anyMatch(column::overlaps);
    }

    private static List<List<String>> cells(List<List<Piece>> lines, List<Column> columns) {
        return lines.stream()
                .map(line -> IntStream.range(0, columns.size())
                        .mapToObj(column -> Rows.text(line.stream()
                                .filter(piece -> columnOf(piece, columns) == column)
                                .toList()))
                        .toList())
                .toList();
    }

    private static int columnOf(Piece piece, List<Column> columns) {
        int column = columns.size() - 1;
        while (column > 0 && columns.get(column).left() > piece.centre()) {
            column--;
        }
        return column;
    }
}
