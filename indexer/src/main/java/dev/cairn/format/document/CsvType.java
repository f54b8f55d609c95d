package dev.cairn.format.document;

import com.google.common.collect.Lists;
import dev.cairn.api.Cancellation;
import dev.cairn.core.Lines;
import dev.cairn.format.Layout;
import dev.cairn.format.Passage;
import dev.cairn.format.table.CsvText;
import dev.cairn.format.table.Row;
import dev.cairn.format.table.TableFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** CSV and TSV, in windows of whole rows. A window's size counts the cells alone, however they are separated. */
public record CsvType(String language) implements TextType {
    @Override
    public Set<String> extensions() {
        return Set.of(language);
    }

    @Override
    public void read(byte[] bytes, MarkedText text, Consumer<String> problems, Cancellation cancellation) {
        List<Row> rows = new ArrayList<>();
        CsvText.of(decode(bytes)).forEach(located -> rows.add(located.row()));
        text.rows(rows);
    }

    @Override
    public List<Passage> passages(Lines text, Windows windows, FactCollector facts, Consumer<String> problems) {
        CsvText csv = CsvText.of(text.text());
        if (!csv.quoted()) {
            problems.accept("A quote in it is never closed, so each line was read as one row. Close the quote.");
        }
        List<CsvText.Located> rows = new ArrayList<>();
        csv.forEach(rows::add);
        if (rows.isEmpty()) {
            return PassageCollector.ofWindows(windows, text, "text");
        }
        List<Row> cells = Lists.transform(rows, CsvText.Located::row);
        List<Tables.Found> tables = new ArrayList<>();
        for (TableFinder.Block block : TableFinder.find(cells)) {
            CsvText.Located top = rows.get(block.first());
            tables.add(new Tables.Found(
                    new Layout.Table(
                            block.hasHeader() ? Tables.header(text.text().substring(top.start(), top.end())) : "",
                            text.lineAt(top.start()),
                            text.lineAt(rows.get(block.end() - 1).end() - 1),
                            String.valueOf(csv.separator())),
                    BulkData.isData(Lists.transform(cells.subList(block.first(), block.end()), Row::cells))));
        }
        List<Passage> passages = new ArrayList<>();
        for (Windows.Range window : windows.cut(Lists.transform(cells, row -> String.join(" ", row.cells())), "")) {
            // Lines that hold only separators go with the rows above them.
            int first = passages.isEmpty()
                    ? 1
                    : text.lineAt(rows.get(window.first()).start());
            int last = window.last() + 1 < rows.size()
                    ? text.lineAt(rows.get(window.last() + 1).start()) - 1
                    : text.count();
            Windows.Range lines = Windows.trimmed(text, first, last);
            passages.add(Passage.ofLines("text", lines.first(), lines.last()));
        }
        return Tables.attach(passages, tables);
    }
}
