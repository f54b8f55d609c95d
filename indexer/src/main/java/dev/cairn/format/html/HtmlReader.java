package dev.cairn.format.html;

import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.document.MarkedText;
import dev.cairn.format.table.HtmlTree;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jsoup.Jsoup;
import org.jsoup.nodes.CDataNode;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.Range;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.select.NodeFilter;
import org.jsoup.select.NodeTraversor;

/** Walks a page's tree once, and notes what a reader sees and where in the source it stands. */
final class HtmlReader implements NodeFilter {
    /** A link's destination or an anchor's name, at an offset. */
    record Named(int offset, String text) {}

    /** @param nameless the characters that are visible text, a style sheet or a minified script */
    record Page(
            List<Block> blocks,
            List<Named> links,
            List<Named> anchors,
            NavigableMap<Integer, String> tooltips,
            BitSet nameless) {}

    private static final int HEAD_BYTES = 5_000;
    private static final int LINE_CHARS = 300;
    private static final int MINIFIED_LINE = 1_000;
    private static final Set<String> BREAKS = Texts.wordSet("br option button summary title textarea");
    private static final List<String> SPOKEN = List.of("alt", "title", "placeholder", "aria-label");

    private final Lines source;
    private final Page page =
            new Page(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new TreeMap<>(), new BitSet());
    private final StringBuilder words = new StringBuilder();
    private final Parser parser = HtmlTree.parser();
    private boolean hasMainHeading;
    /** Where the tags start that open the next block; -1 before the first of them. */
    private int opening = -1;

    private int wordsOpening;
    private int wordsOffset;

    private HtmlReader(Lines source) {
        this.source = source;
    }

    static Charset declaredCharset(byte[] bytes) {
        return Uncheck.get(() -> Jsoup.parse(new ByteArrayInputStream(bytes, 0, HEAD_BYTES), null, ""))
                .charset();
    }

    static Page read(Lines source) {
        HtmlReader reader = new HtmlReader(source);
        Document document = reader.parser.parseInput(source.text(), "");
        reader.hasMainHeading = document.selectFirst("h1") != null;
        document.forEachNode(reader::note);
        NodeTraversor.filter(reader, document);
        reader.flush();
        // A browser moves what is out of place in a table.
        reader.page.blocks().sort(Comparator.comparingInt(Block::offset));
        return reader.page;
    }

    /** On one line. */
    static String visibleText(Element element) {
        StringBuilder text = new StringBuilder();
        element.forEachNode(node -> {
            if (node.previousSibling() instanceof Element before && breaks(before)) {
                text.append(' ');
            }
            if (node instanceof TextNode words) {
                text.append(words.getWholeText());
            } else if (node instanceof Element inner) {
                text.append(breaks(inner) ? " " : "").append(spoken(inner));
            }
        });
        return tidy(text.toString());
    }

    private void note(Node node) {
        Range range = node.sourceRange();
        if (!range.isTracked()) {
            return;
        }
        if (node instanceof Element element) {
            if (element.nameIs("a") && element.hasAttr("href")) {
                page.links().add(new Named(range.startPos(), element.attr("href")));
            }
            String tooltip = (element.attr("title") + " " + element.attr("aria-label")).strip();
            if (!tooltip.isEmpty() && element.hasText()) {
                page.tooltips().put(range.startPos(), tooltip);
            }
            String anchor = element.nameIs("a") && element.id().isEmpty() ? element.attr("name") : element.id();
            if (!anchor.isEmpty()) {
                page.anchors().add(new Named(range.startPos(), anchor));
            }
        } else if (node instanceof TextNode || (node instanceof DataNode && node.parentNameIs("style"))) {
            page.nameless().set(range.startPos(), Math.max(range.startPos(), range.endPos()));
        }
    }

    @Override
    public FilterResult head(Node node, int depth) {
        Range range = node.sourceRange();
        int start = Math.max(0, range.startPos());
        if (node instanceof CDataNode data) {
            addWords(start, data.getWholeText());
        } else if (node instanceof TextNode) {
            addText(start, range.endPos());
        } else if (node instanceof DataNode && node.parentNameIs("script")) {
            addScript(start, range.endPos());
        } else if (node instanceof Element element) {
            if (breaks(element)) {
                flush();
            }
            opening = opening < 0 && range.isTracked() && !range.isImplicit() ? start : opening;
            if (addHeading(element, start) || (element.nameIs("table") && addTable(element))) {
                return FilterResult.SKIP_ENTIRELY;
            }
            addWords(start, spoken(element));
        }
        return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element element && breaks(element)) {
            flush();
        }
        return FilterResult.CONTINUE;
    }

    /** The page's title stands in for a main heading that it lacks. */
    private boolean addHeading(Element element, int start) {
        String name = element.normalName();
        boolean isTitle = name.equals("title") && element.parentNameIs("head") && !hasMainHeading;
        if (!isTitle && !(name.length() == 2 && name.charAt(0) == 'h' && Character.isDigit(name.charAt(1)))) {
            return false;
        }
        String title = tidy(element.text()).replaceFirst(" ?[¶#]$", "");
        if (title.isEmpty() || title.length() > LINE_CHARS || element.selectFirst("p,table,script") != null) {
            return false;
        }
        int level = isTitle ? 1 : Math.max(1, name.charAt(1) - '0');
        page.blocks().add(new Block(takeOpening(start), start, title, level, null, 0));
        return true;
    }

    private boolean addTable(Element element) {
        Optional<HtmlTable> found = HtmlTable.of(element);
        found.ifPresent(table -> {
            element.select("caption")
                    .forEach(caption ->
                            addWords(Math.max(0, caption.sourceRange().startPos()), visibleText(caption)));
            flush();
            for (int row = 0; row < table.rows().size(); row++) {
                int start = Math.max(0, table.element(row).sourceRange().startPos());
                String text = MarkedText.row(table.rows().get(row));
                page.blocks().add(new Block(takeOpening(start), start, text, 0, table, row));
            }
        });
        return found.isPresent();
    }

    /** From the source itself, so that each part knows its offset. */
    private void addText(int start, int end) {
        for (int at = start; at < end; ) {
            int lineEnd = Math.min(end, lineEnd(at));
            String line = source.text().substring(at, lineEnd);
            for (int column = 0; column < line.length(); ) {
                String part = MarkedText.firstLine(line, column);
                addWords(at + column, parser.unescape(part, false));
                column += part.length();
            }
            if (lineEnd < end) {
                flush();
            }
            at = lineEnd + 1;
        }
    }

    private void addScript(int start, int end) {
        flush();
        for (int at = start; at < end; ) {
            int lineEnd = Math.min(end, lineEnd(at));
            if (lineEnd - at > MINIFIED_LINE) {
                page.nameless().set(at, lineEnd);
            } else if (!source.text().substring(at, lineEnd).isBlank()) {
                page.blocks().add(new Block(takeOpening(at), at, "", 0, null, 0));
            }
            at = lineEnd + 1;
        }
    }

    private void addWords(int offset, String text) {
        if (words.isEmpty() && !text.isBlank()) {
            wordsOpening = takeOpening(offset);
            wordsOffset = offset;
        }
        if (!words.isEmpty() || !text.isBlank()) {
            words.append(text);
            opening = text.isBlank() ? opening : -1;
        }
        if (words.length() > LINE_CHARS && text.endsWith(" ")) {
            flush();
        }
    }

    private void flush() {
        String text = words.isEmpty() ? "" : tidy(words.toString());
        if (!text.isEmpty()) {
            page.blocks().add(new Block(wordsOpening, wordsOffset, text, 0, null, 0));
        }
        words.setLength(0);
    }

    private int takeOpening(int offset) {
        int start = opening < 0 ? offset : Math.min(opening, offset);
        opening = -1;
        return start;
    }

    private int lineEnd(int offset) {
        int line = source.lineAt(offset);
        return line < source.count()
                ? source.start(line + 1) - 1
                : source.text().length();
    }

    private static boolean breaks(Element element) {
        return BREAKS.contains(element.normalName())
                || (element.isBlock() && !element.nameIs("del") && !element.nameIs("ins"));
    }

    /** What a browser shows or says for an element that has no text. In a sentence, a tooltip would be in the way. */
    private static String spoken(Element element) {
        if (element.attributesSize() == 0) {
            return "";
        }
        boolean isButton = element.nameIs("input") && element.attr("type").matches("(?i)submit|button|reset");
        String text = Stream.concat(SPOKEN.stream(), isButton ? Stream.of("value") : Stream.empty())
                .map(element::attr)
                .filter(value -> !value.isBlank())
                .distinct()
                .collect(Collectors.joining(" "));
        return text.isEmpty() || (element.hasText() && !element.nameIs("textarea")) ? "" : " " + text + " ";
    }

    private static String tidy(String text) {
        return Texts.oneLine(MarkedText.clean(text));
    }
}
