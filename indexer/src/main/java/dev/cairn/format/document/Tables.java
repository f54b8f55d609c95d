package dev.cairn.format.document;

import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Lists;
import dev.cairn.core.Lines;
import dev.cairn.core.SheetRows;
import dev.cairn.core.Texts;
import dev.cairn.format.Layout;
import dev.cairn.format.Passage;
import dev.cairn.format.table.PipeRows;
import java.util.ArrayList;
import java.util.List;

/** Tells each passage the header of the tables that it holds rows of, and whether it holds nothing but data. */
public final class Tables {
    /** @param table whose header is "" if it has none */
    record Found(Layout.Table table, boolean isData) {}

    private static final int LONGEST_HEADER = 4_000;

    private Tables() {}

    /** For Markdown and {@link MarkedText}. */
    public static List<Passage> attach(List<Passage> passages, Lines text) {
        List<Found> tables = new ArrayList<>();
        for (int first = 1; first <= text.count(); first++) {
            boolean headed = isHeader(text, first);
            if (headed || SheetRows.number(text.line(first)) > 0) {
                int last = headed ? first + 1 : first;
                while (text.line(last + 1).contains("|") && !isHeader(text, last + 1)) {
                    last++;
                }
                Layout.Table table =
                        new Layout.Table(headed ? header(text.line(first)) : "", first, last, Layout.Table.PIPES);
                List<Integer> lines = ContiguousSet.closed(first, last).asList();
                tables.add(new Found(
                        table, BulkData.isData(Lists.transform(lines, line -> PipeRows.cells(text.line(line))))));
                first = last;
            }
        }
        return attach(passages, tables);
    }

    /** Of a table of data, only the passage in which it starts keeps its vector. */
    static List<Passage> attach(List<Passage> passages, List<Found> tables) {
        List<Passage> attached = new ArrayList<>(passages.size());
        int next = 0;
        for (Passage passage : passages) {
            while (next < tables.size() && tables.get(next).table().lastLine() < passage.startLine()) {
                next++;
            }
            List<Layout.Table> headed = new ArrayList<>();
            boolean isData = false;
            for (int index = next;
                    index < tables.size() && tables.get(index).table().firstLine() <= passage.endLine();
                    index++) {
                Layout.Table table = tables.get(index).table();
                if (!table.header().isEmpty()) {
                    headed.add(table);
                }
                isData |= tables.get(index).isData()
                        && table.firstLine() < passage.startLine()
                        && passage.endLine() <= table.lastLine();
            }
            attached.add(headed.isEmpty() && !isData ? passage : passage.with(new Layout(headed, isData, null)));
        }
        return attached;
    }

    /** On one line of limited length. */
    public static String header(String written) {
        return Texts.abbreviate(written.replace('\n', ' ').stripTrailing(), LONGEST_HEADER);
    }

    private static boolean isHeader(Lines text, int line) {
        return PipeRows.isRule(text.line(line + 1))
                && text.line(line).contains("|")
                && !PipeRows.isRule(text.line(line));
    }
}
