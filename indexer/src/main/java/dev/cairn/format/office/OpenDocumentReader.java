package dev.cairn.format.office;

import dev.cairn.format.document.Unreadable;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.apache.commons.io.function.Uncheck;
import org.apache.tika.exception.TikaException;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.parser.odf.OpenDocumentContentParser;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.xml.sax.SAXException;

/** An OpenDocument text, presentation or spreadsheet. */
final class OpenDocumentReader {
    private final Archive archive;
    private final Job job;
    private final XhtmlWriter writer;
    private final OpenDocumentLists lists = new OpenDocumentLists();
    private final Set<String> objects = new HashSet<>();

    private OpenDocumentReader(Archive archive, Job job, XhtmlWriter writer) {
        this.archive = archive;
        this.job = job;
        this.writer = writer;
    }

    static void read(Archive archive, OfficeType type, Job job, XhtmlWriter writer)
            throws IOException, SAXException, TikaException {
        if (archive.text("META-INF/manifest.xml").contains(":encryption-data")) {
            throw Unreadable.encrypted(job.named.name());
        }
        if (archive.has(name -> name.matches("(?:Basic|Scripts)/.*(?<!/|script-l[bc]\\.xml)"))) {
            job.hasMacros();
        }
        OpenDocumentReader reader = new OpenDocumentReader(archive, job, writer);
        if (archive.names().contains("styles.xml")) {
            reader.write("styles.xml", type);
        }
        reader.write("content.xml", type);
    }

    private void write(String part, OfficeType type) throws IOException, SAXException, TikaException {
        OpenDocumentFilter filter = new OpenDocumentFilter(job, writer, type == OfficeType.ODT, lists, this::object);
        try (TikaInputStream in = TikaInputStream.get(archive.stream(part))) {
            Tika.parse(new OpenDocumentContentParser(), in, Tika.filtered(() -> filter), job, writer);
        } finally {
            filter.finish();
        }
    }

    /** An equation is written in its line, and a chart or a table after it. */
    private void object(String folder) {
        String part = folder.replaceFirst("^\\./", "").replaceFirst("/$", "") + "/content.xml";
        if (!archive.names().contains(part) || !objects.add(part)) {
            return;
        }
        Element content = Jsoup.parse(Uncheck.get(() -> archive.text(part)), Parser.xmlParser());
        if (content.selectFirst("*|math") != null) {
            String written = content.select("*|annotation").text();
            writer.text(" " + (written.isEmpty() ? content.text() : written) + " ");
            return;
        }
        writer.start(XhtmlWriter.ASIDE);
        content.select("*|p").stream()
                .filter(paragraph -> paragraph.closest("*|table-cell") == null)
                .forEach(paragraph -> writer.element("p", paragraph.text()));
        writer.start("table");
        for (Element row : content.select("*|table-row")) {
            writer.start("tr");
            row.children()
                    .forEach(cell -> writer.element("td", cell.select("*|p").text()));
            writer.end("tr");
        }
        writer.end("table");
        writer.end(XhtmlWriter.ASIDE);
    }
}
