package dev.cairn.format.office;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.poi.hwpf.HWPFDocument;
import org.apache.poi.hwpf.OldWordFileFormatException;
import org.apache.poi.hwpf.model.StyleDescription;
import org.apache.poi.hwpf.model.StyleSheet;
import org.apache.poi.hwpf.usermodel.Paragraph;
import org.apache.poi.hwpf.usermodel.Range;
import org.apache.poi.hwpf.usermodel.Table;
import org.apache.poi.hwpf.usermodel.TableRow;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.tika.exception.TikaException;
import org.apache.tika.parser.microsoft.OfficeParser;
import org.apache.tika.parser.microsoft.WordExtractor;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.XMLFilterImpl;

/** A document of Word 97 to 2003. Tika gives its cells, and POI their edges, by which merged ones are placed. */
final class DocReader extends XMLFilterImpl {
    private static final Pattern OUTSIDE_FIELD =
            Pattern.compile("\u0013 *(?:INCLUDETEXT|INCLUDEPICTURE|LINK|DDEAUTO) ");

    private static final int BODY_LEVEL = 9;

    private final XhtmlWriter writer;
    private final EdgeTable table = new EdgeTable();

    /** By the number of cells: Tika's rows are in the same order, but it also gives those of headers. */
    private final Map<Integer, Queue<List<Integer>>> rowEdges = new HashMap<>();

    /** By the class that Tika gives a style. */
    private final Map<@Nullable String, String> headings = new HashMap<>();

    private String paragraphTag = "p";
    private int tables;

    private DocReader(XhtmlWriter writer) {
        this.writer = writer;
        setContentHandler(writer);
    }

    static void read(DirectoryNode root, Job job, XhtmlWriter writer) throws IOException, SAXException, TikaException {
        DocReader reader = new DocReader(writer);
        try {
            HWPFDocument document = new HWPFDocument(root);
            if (OUTSIDE_FIELD.matcher(document.getText()).find()) {
                job.linksOutside();
            }
            reader.findEdges(document.getRange());
            reader.findHeadingStyles(document.getStyleSheet());
        } catch (OldWordFileFormatException wordOf1995) {
            // Tika reads its words, and it has no tables.
        }
        Tika.parseOpened(new OfficeParser(), root, Tika.contextWithFiles(job, writer), job, reader);
    }

    /** Tika knows a heading only by its style's English name. POI has nothing in place of the deprecated call. */
    @SuppressWarnings("deprecation")
    private void findHeadingStyles(StyleSheet styles) {
        for (int index = 0; index < styles.numStyles(); index++) {
            StyleDescription style = styles.getStyleDescription(index);
            if (style != null && style.getPAPX() != null && !style.getName().isEmpty()) {
                int level = styles.getParagraphStyle(index).getLvl();
                if (level >= 0 && level < BODY_LEVEL) {
                    headings.put(
                            WordExtractor.buildParagraphTagAndStyle(style.getName(), false)
                                    .getStyleClass(),
                            "h" + (level + 1));
                }
            }
        }
    }

    private void findEdges(Range body) {
        for (int index = 0; index < body.numParagraphs(); index++) {
            Paragraph paragraph = body.getParagraph(index);
            if (paragraph.isInTable() && paragraph.getTableLevel() == 1) {
                Table found = body.getTable(paragraph);
                for (int number = 0; number < found.numRows(); number++) {
                    TableRow row = found.getRow(number);
                    List<Integer> edges = IntStream.range(0, row.numCells())
                            .mapToObj(row::getCell)
                            .map(cell -> cell.getLeftEdge() + cell.getWidth())
                            .toList();
                    rowEdges.computeIfAbsent(edges.size(), unused -> new ArrayDeque<>())
                            .add(edges);
                }
                index += found.numParagraphs() - 1;
            }
        }
    }

    @Override
    public void startElement(String uri, String name, String qualified, Attributes attributes) throws SAXException {
        tables += name.equals("table") ? 1 : 0;
        if (name.equals("p")) {
            paragraphTag = headings.getOrDefault(XmlFilter.value(attributes, "class"), "p");
            writer.start(paragraphTag);
        } else if (tables != 1 || !(name.equals("table") || name.equals("tr"))) {
            super.startElement(uri, name, qualified, attributes);
        }
    }

    /** Tika turns the sign of a note into a line break in the text, and into U+FFFD before the note. */
    @Override
    public void characters(char[] characters, int start, int length) {
        String words = new String(characters, start, length);
        writer.text(words.equals("\n") ? " " : words.replace('\uFFFD', '\n'));
    }

    @Override
    public void endElement(String uri, String name, String qualified) throws SAXException {
        if (name.equals("p")) {
            writer.end(paragraphTag);
        } else if (tables == 1 && name.equals("td")) {
            table.addText(writer.takeCell());
            table.endCell();
        } else if (tables == 1 && name.equals("tr")) {
            Queue<List<Integer>> edges = rowEdges.getOrDefault(table.cellsInRow(), new ArrayDeque<>());
            table.endRow(Objects.requireNonNullElse(edges.poll(), List.of()));
        } else if (tables == 1 && name.equals("table")) {
            table.moveTo(writer);
        } else {
            super.endElement(uri, name, qualified);
        }
        tables -= name.equals("table") ? 1 : 0;
    }
}
