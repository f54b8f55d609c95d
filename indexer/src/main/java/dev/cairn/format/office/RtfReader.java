package dev.cairn.format.office;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.regex.Pattern;
import org.apache.tika.exception.TikaException;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.parser.microsoft.rtf.RTFParser;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Rich text: Tika's paragraphs, with the structure that {@link RtfMarks} sent through it. */
final class RtfReader extends DefaultHandler {
    private static final Pattern OUTSIDE_CONTENT =
            Pattern.compile("INCLUDETEXT|INCLUDEPICTURE|DDEAUTO|\\\\obj(?:aut)?link|\\\\template +http");

    private final Job job;
    private final XhtmlWriter writer;
    private final Queue<List<Integer>> rowEdges;

    /** What writes the open paragraph. It waits, since a list's label comes before the paragraph's properties. */
    private final List<Runnable> paragraph = new ArrayList<>();

    private final EdgeTable table = new EdgeTable();
    private boolean hasText;
    private boolean inTable;
    private String note = "";
    private boolean isDeleted;
    private boolean inBody;
    private int level;

    private RtfReader(Job job, XhtmlWriter writer, Queue<List<Integer>> rowEdges) {
        this.job = job;
        this.writer = writer;
        this.rowEdges = rowEdges;
    }

    static void read(byte[] bytes, Job job, XhtmlWriter writer) throws IOException, SAXException, TikaException {
        String given = new String(bytes, StandardCharsets.ISO_8859_1);
        // Converters also write fragments, which have no group around them.
        String rtf =
                given.contains("{\\rtf") ? given.substring(given.indexOf("{\\rtf")) : "{\\rtf1\\ansi " + given + "}";
        if (OUTSIDE_CONTENT.matcher(rtf).find()) {
            job.linksOutside();
        }
        RtfMarks marks = new RtfMarks(rtf, job);
        RtfReader reader = new RtfReader(job, writer, marks.rowEdges);
        try (TikaInputStream in = TikaInputStream.get(marks.marked().getBytes(StandardCharsets.ISO_8859_1))) {
            Tika.parse(new RTFParser(), in, Tika.contextWithFiles(job, writer), job, reader);
        }
        reader.inTable = false;
        reader.hasText = true;
        reader.endParagraph();
    }

    @Override
    public void startElement(String uri, String name, String qualified, Attributes attributes) {
        inBody |= name.equals("body");
        if (name.equals("a")) {
            String address = XmlFilter.value(attributes, "href");
            paragraph.add(() -> writer.start("a", "href", address));
        }
    }

    @Override
    public void endElement(String uri, String name, String qualified) {
        if (name.equals("a")) {
            paragraph.add(() -> writer.end("a"));
        } else if (name.equals("p") || name.equals("li")) {
            if (!note.isEmpty()) {
                paragraph.add(() -> writer.text(" "));
            } else {
                endParagraph();
            }
        }
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        int from = start;
        for (int index = start; inBody && index <= start + length; index++) {
            boolean atEnd = index == start + length;
            if (atEnd || (characters[index] >= RtfMarks.PLAIN && characters[index] <= RtfMarks.LAST)) {
                String words = isDeleted ? "" : new String(characters, from, index - from);
                hasText |= !words.isBlank();
                paragraph.add(() -> writer.text(words));
                from = index + 1;
                if (!atEnd) {
                    marked(characters[index]);
                }
            }
        }
    }

    private void marked(char mark) {
        switch (mark) {
            case RtfMarks.PLAIN -> {
                inTable = false;
                level = 0;
            }
            case RtfMarks.IN_TABLE -> inTable = true;
            case RtfMarks.CELL_END -> {
                inTable = true;
                endParagraph();
                job.count(1);
                table.endCell();
            }
            case RtfMarks.ROW_END -> table.endRow(Objects.requireNonNullElse(rowEdges.poll(), List.of()));
            case RtfMarks.FOOTNOTE -> startNote(XhtmlWriter.FOOTNOTE);
            case RtfMarks.COMMENT -> startNote(XhtmlWriter.COMMENT);
            case RtfMarks.TEXT_BOX -> startNote(XhtmlWriter.ASIDE);
            case RtfMarks.NOTE_END -> {
                String tag = note;
                paragraph.add(() -> writer.end(tag));
                note = "";
            }
            case RtfMarks.DELETED, RtfMarks.NOT_DELETED -> isDeleted = mark == RtfMarks.DELETED;
            default -> level = mark - RtfMarks.HEADING + 1;
        }
    }

    private void startNote(String tag) {
        note = tag;
        paragraph.add(() -> writer.start(tag));
    }

    private void endParagraph() {
        if (hasText) {
            if (!inTable) {
                table.moveTo(writer);
            }
            String tag = inTable ? "td" : level > 0 ? "h" + level : "p";
            writer.start(tag);
            paragraph.forEach(Runnable::run);
            if (inTable) {
                table.addText(writer.takeCell());
            } else {
                writer.end(tag);
            }
        }
        paragraph.clear();
        hasText = false;
    }
}
