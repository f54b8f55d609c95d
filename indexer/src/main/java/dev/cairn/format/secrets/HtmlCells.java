package dev.cairn.format.secrets;

import dev.cairn.format.table.HtmlTree;
import dev.cairn.format.table.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Gives {@link SheetCells} the tables of a page, as a wiki's list of accounts is one. */
final class HtmlCells {
    private static final Pattern TABLE = Pattern.compile("(?i)<table");

    private HtmlCells() {}

    static void find(TextScan scan) {
        if (!TABLE.matcher(scan.text()).find()
                || !SheetCells.hasStem(scan.text())
                || HtmlTree.isTooLarge(scan.text())) {
            return;
        }
        for (Element table : HtmlTree.parser().parseInput(scan.text(), "").select("table")) {
            // Pages also describe settings, with a plain word beside each.
            SheetCells cells = new SheetCells(scan, Strength.NUMBERED);
            List<Element> rows = table.children().stream()
                    .flatMap(part -> part.children().stream())
                    .filter(row -> row.nameIs("tr"))
                    .toList();
            for (int number = 0; number < rows.size(); number++) {
                add(rows.get(number), number, cells);
            }
            cells.flush();
        }
    }

    /** A cell's value is its first run of text. */
    private static void add(Element row, int number, SheetCells cells) {
        List<String> values = new ArrayList<>();
        int[] bounds = new int[2 * row.childrenSize()];
        for (Element cell : row.children()) {
            TextNode text = cell.nodeStream(TextNode.class)
                    .filter(node -> !node.isBlank() && node.sourceRange().isTracked())
                    .findFirst()
                    .orElse(null);
            if (text != null) {
                bounds[2 * values.size()] = text.sourceRange().startPos();
                bounds[2 * values.size() + 1] = text.sourceRange().endPos();
            }
            values.add(text == null ? "" : text.text());
        }
        Row read = new Row(number, values);
        if (read.filled() > 0) {
            cells.add(read, () -> bounds);
        }
    }
}
