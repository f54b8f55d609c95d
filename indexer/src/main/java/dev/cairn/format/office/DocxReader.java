package dev.cairn.format.office;

import dev.cairn.core.RelativePaths;
import java.io.IOException;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.tika.exception.TikaException;
import org.apache.tika.parser.microsoft.ooxml.OOXMLParser;
import org.apache.tika.parser.microsoft.ooxml.OPCPackageWrapper;
import org.xml.sax.SAXException;

/** A Word document: headers, the body and footers, and then its charts and embedded files. */
final class DocxReader {
    private DocxReader() {}

    static void read(Archive archive, Job job, XhtmlWriter writer) throws IOException, SAXException, TikaException {
        OfficePackage file = new OfficePackage(archive, job);
        WordStyles styles = new WordStyles();
        for (PackagePart part : file.related(file.main, "styles")) {
            styles.add(file.xml(part));
        }
        Tika.parseOpened(
                new OOXMLParser(),
                new OPCPackageWrapper(file.parts),
                Tika.filtered(() -> new WordFilter(job, styles, writer)),
                job,
                writer);
        Charts.write(file, file.main, writer);
        writer.finish();
        for (PackagePart part : file.related(file.main, "aFChunk")) {
            String name = OfficePackage.name(part);
            job.attach(Job.EMBEDDED_LEVEL, RelativePaths.name(name), archive.bytes(name));
        }
        file.attachEmbedded(file.main, Job.EMBEDDED_LEVEL);
    }
}
