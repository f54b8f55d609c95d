package dev.cairn.format.html;

import com.google.common.primitives.Ints;
import dev.cairn.core.Texts;
import dev.cairn.format.document.BulkData;
import dev.cairn.format.table.Row;
import dev.cairn.format.table.TableFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;

/** A table of values, with each cell in its column. One that only lays a page out is none. */
final class HtmlTable {
    private static final int WIDEST = 500;
    private static final int LONGEST_CELL = 2_000;
    /** Cells that span others may multiply a table's size by this much. */
    private static final int MOST_GROWTH = 4;

    private static final int LONGEST_REPEATED = 100;
    private static final int MOST_HEADER_ROWS = 3;

    private final List<Element> elements = new ArrayList<>();
    private final List<List<String>> rows = new ArrayList<>();
    private int header = -1;
    private boolean isData;

    static Optional<HtmlTable> of(Element element) {
        if (element.children().stream().anyMatch(part -> part.selectFirst("table,h1,h2,h3,h4,h5,h6,script") != null)) {
            return Optional.empty();
        }
        HtmlTable table = new HtmlTable();
        if (!table.fill(element) || table.rows.size() < 2 || table.rows.stream().allMatch(row -> row.size() < 2)) {
            return Optional.empty();
        }
        table.header = table.findHeader();
        table.isData = BulkData.isData(table.rows);
        return Optional.of(table);
    }

    List<List<String>> rows() {
        return rows;
    }

    Element element(int row) {
        return elements.get(row);
    }

    /** The header's index, or -1. */
    int header() {
        return header;
    }

    boolean isData() {
        return isData;
    }

    /** A cell that spans rows is repeated in each, and one that spans columns only if it is a heading. */
    private boolean fill(Element table) {
        long room = WIDEST + (long) MOST_GROWTH * table.select("td,th").size();
        List<String> above = List.of();
        int[] rowsLeft = new int[WIDEST];
        for (Element row : table.select("tr")) {
            List<String> cells = new ArrayList<>();
            for (Element cell : row.select("td,th")) {
                continueSpans(cells, above, rowsLeft);
                String text = HtmlReader.visibleText(cell);
                int span = span(cell, "colspan");
                if (text.length() > LONGEST_CELL || span > WIDEST - cells.size()) {
                    return false;
                }
                for (int column = 0; column < span; column++) {
                    rowsLeft[cells.size()] = span(cell, "rowspan") - 1;
                    boolean repeats = cell.nameIs("th") && row.childrenSize() > 1;
                    cells.add(column == 0 ? text : repeats ? Texts.abbreviate(text, LONGEST_REPEATED) : "");
                }
            }
            continueSpans(cells, above, rowsLeft);
            room -= cells.size();
            if (room < 0) {
                return false;
            }
            above = cells;
            if (cells.stream().anyMatch(cell -> !cell.isEmpty())) {
                rows.add(cells);
                elements.add(row);
            }
        }
        return true;
    }

    private static int span(Element cell, String attribute) {
        return Math.max(
                1, Objects.requireNonNullElse(Ints.tryParse(cell.attr(attribute).strip()), 1));
    }

    private static void continueSpans(List<String> cells, List<String> above, int[] rowsLeft) {
        while (cells.size() < above.size() && rowsLeft[cells.size()] > 0) {
            rowsLeft[cells.size()]--;
            cells.add(Texts.abbreviate(above.get(cells.size()), LONGEST_REPEATED));
        }
    }

    /** The last of the first rows that are marked as one. Where no cell is, it is found as in a sheet. */
    private int findHeader() {
        int found = -1;
        for (int row = 0; row < Math.min(MOST_HEADER_ROWS, rows.size() - 1); row++) {
            Element element = elements.get(row);
            boolean marked = element.closest("thead") != null
                    || element.select("td").stream().noneMatch(Element::hasText);
            found = marked && element.childrenSize() > 1 ? row : found;
        }
        if (found >= 0 || elements.stream().anyMatch(row -> row.selectFirst("th + td") != null)) {
            return found;
        }
        return TableFinder.find(IntStream.range(0, rows.size())
                        .mapToObj(row -> new Row(row, rows.get(row)))
                        .toList())
                .stream()
                .filter(TableFinder.Block::hasHeader)
                .mapToInt(TableFinder.Block::first)
                .findFirst()
                .orElse(-1);
    }
}
