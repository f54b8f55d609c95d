package dev.cairn.format.html;

import dev.cairn.core.Lines;
import dev.cairn.format.Layout;
import dev.cairn.format.Passage;
import dev.cairn.format.document.FactCollector;
import dev.cairn.format.document.Heading;
import dev.cairn.format.document.HeadingPath;
import dev.cairn.format.document.MarkedText;
import dev.cairn.format.document.Tables;
import dev.cairn.format.document.Windows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Cuts one page into sections, and those into windows of what a reader sees. */
final class PagePassages {
    private final HtmlReader.Page page;
    private final List<Block> blocks;
    private final Lines text;
    private final Windows windows;
    private final List<Passage> passages = new ArrayList<>();
    private final NavigableMap<Integer, Integer> passagesByOffset = new TreeMap<>();
    private final Map<HtmlTable, Layout.Table> headers = new HashMap<>();

    PagePassages(HtmlReader.Page page, Lines text, Windows windows) {
        this.page = page;
        this.blocks = page.blocks().isEmpty() ? List.of(new Block(0, 0, "", 0, null, 0)) : page.blocks();
        this.text = text;
        this.windows = windows;
    }

    List<Passage> cut(FactCollector facts) {
        if (text.text().isBlank()) {
            return List.of();
        }
        HeadingPath open = new HeadingPath();
        Map<Heading, Integer> openings = new HashMap<>();
        for (int first = 0, end = 1; first < blocks.size(); first = end++) {
            while (end < blocks.size() && blocks.get(end).level() == 0) {
                end++;
            }
            Block top = blocks.get(first);
            int parent = -1;
            if (top.level() > 0) {
                Heading heading = new Heading(first, top.level(), top.text());
                parent = openings.getOrDefault(open.enter(heading), -1);
                openings.put(heading, passages.size());
            }
            addSection(first, end, open.path(), parent);
        }
        page.links().forEach(link -> facts.link(text.lineAt(link.offset()), link.text()));
        page.anchors().forEach(anchor -> facts.anchorOfPassage(passageAt(anchor.offset()), anchor.text()));
        return passages;
    }

    private int passageAt(int offset) {
        return Objects.requireNonNull(passagesByOffset.floorEntry(offset)).getValue();
    }

    private void addSection(int first, int end, String heading, int parent) {
        List<String> sizes = IntStream.range(first, end).mapToObj(this::counted).toList();
        int opening = passages.size();
        int extentEnd = lastLine(startOf(first), startOf(end));
        for (Windows.Range window : windows.cut(sizes, heading)) {
            int from = startOf(first + window.first());
            int to = startOf(first + window.last() + 1);
            boolean continues = passages.size() > opening;
            int firstLine = text.lineAt(from);
            passagesByOffset.putIfAbsent(from, passages.size());
            passages.add(new Passage(
                            "",
                            "section",
                            firstLine,
                            lastLine(from, to),
                            continues ? lastLine(from, to) : extentEnd,
                            firstLine,
                            continues ? opening : parent,
                            continues,
                            "",
                            null,
                            heading.isEmpty() ? null : heading,
                            0)
                    .with(layout(blocks.subList(first + window.first(), first + window.last() + 1), from, to)));
        }
    }

    /** A script's line takes room too, so that a long script is cited by its parts. */
    private String counted(int index) {
        Block block = blocks.get(index);
        return block.text().isEmpty() ? "a line of a script" : block.text();
    }

    private Layout layout(List<Block> window, int from, int to) {
        List<Layout.Table> tables = new ArrayList<>();
        List<Layout.Piece> pieces = new ArrayList<>();
        boolean wordsOnly = true;
        for (Block block : window) {
            HtmlTable table = block.table();
            boolean headed = table != null && table.header() >= 0 && block.row() >= table.header();
            if (table != null && headed && !tables.contains(headers.computeIfAbsent(table, this::header))) {
                tables.add(headers.get(table));
            }
            if (!block.text().isEmpty()) {
                int line = Math.max(text.lineAt(from), Math.min(text.lineAt(block.textOffset()), lastLine(from, to)));
                pieces.add(new Layout.Piece(line, block.textOffset(), headed ? tables.size() - 1 : -1, block.text()));
                wordsOnly &= table != null && table.isData() && block.row() > Math.max(0, table.header());
            }
        }
        String names = MarkupNames.in(text.text(), from, to, page.nameless()) + " "
                + String.join(
                        " ", page.tooltips().subMap(from, Math.max(from, to)).values());
        return new Layout(tables, wordsOnly, new Layout.Markup(from, to, pieces, names));
    }

    private Layout.Table header(HtmlTable table) {
        return new Layout.Table(
                Tables.header(MarkedText.row(table.rows().get(table.header()))),
                text.lineAt(table.element(table.header()).sourceRange().startPos()),
                text.lineAt(
                        table.element(table.rows().size() - 1).endSourceRange().startPos()),
                Layout.Table.PIPES);
    }

    /** With the indentation before it. */
    private int startOf(int block) {
        if (block == 0 || block == blocks.size()) {
            return block == 0 ? 0 : text.text().length();
        }
        int start = blocks.get(block).offset();
        while (start > 0 && " \t".indexOf(text.text().charAt(start - 1)) >= 0) {
            start--;
        }
        return start;
    }

    private int lastLine(int from, int to) {
        int last = Math.max(from, to - 1);
        while (last > from && Character.isWhitespace(text.text().charAt(last))) {
            last--;
        }
        return text.lineAt(last);
    }
}
