package dev.cairn.query.search;

import dev.cairn.core.Clips;
import dev.cairn.core.Lines;
import dev.cairn.core.SheetRows;
import dev.cairn.core.Texts;
import dev.cairn.format.Layout;
import dev.cairn.format.Passage;
import dev.cairn.format.table.CsvText;
import dev.cairn.format.table.PipeRows;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A line below a table's header. */
record TableRow(Layout.Table table, Passage passage, Lines text, int line) {
    private static final int LONGEST_NAME = 40;
    private static final int LOCATING_CHARS = 12;

    static Optional<TableRow> at(Passage passage, Lines text, int line) {
        return passage.layout()
                .tableAt(line)
                .filter(table -> line > table.firstLine() && !PipeRows.isRule(text.line(line)))
                .map(table -> new TableRow(table, passage, text, line));
    }

    /** Whether it and its header can be shown whole. */
    boolean fits(int width) {
        return text.line(line).length() <= width && table.header().length() <= width;
    }

    /** The values around a character of the line, each after its column's name. */
    String labelled(int offset, int width) {
        List<String> names = cells(table.header());
        List<String> values = cells(before() + text.line(line));
        int row = isPiped() ? SheetRows.number(text.line(line)) : 0;
        int wanted = indexAt(offset);
        StringBuilder out = new StringBuilder();
        int centre = 0;
        for (int column = 0; column < values.size(); column++) {
            String value = Texts.oneLine(values.get(column));
            String name = name(names, column);
            if (!value.isBlank()) {
                out.append(out.isEmpty() ? "" : " | ");
                int within = value.indexOf(Texts.head(text.line(line).substring(offset), LOCATING_CHARS));
                centre = column == wanted ? out.length() + (within > width / 2 ? within + name.length() : 0) : centre;
                out.append(name.isEmpty() ? "" : name + ": ").append(value);
            }
        }
        return (row > 0 ? "row " + row + " | " : "") + Clips.around(out.toString(), centre, width);
    }

    private int indexAt(int offset) {
        // The mark keeps a row that has only begun from being empty.
        return cells(before() + text.line(line).substring(0, offset) + "x").size() - 1;
    }

    /** A CSV file's row may start on an earlier line, but not before its passage. */
    private String before() {
        return isPiped() || line == passage.startLine() ? "" : text.slice(passage.startLine(), line - 1) + "\n";
    }

    /** Of the last row. */
    private List<String> cells(String rows) {
        if (isPiped()) {
            return PipeRows.cells(rows);
        }
        List<List<String>> found = new ArrayList<>(List.of(List.of()));
        new CsvText(rows, table.separator().charAt(0), true)
                .forEach(located -> found.set(0, located.row().cells()));
        return found.get(0);
    }

    private boolean isPiped() {
        return table.separator().equals(Layout.Table.PIPES);
    }

    private static String name(List<String> names, int column) {
        return column < names.size() ? Texts.abbreviate(names.get(column), LONGEST_NAME) : "";
    }
}
