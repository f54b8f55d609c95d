package dev.cairn.format.office;

import java.io.IOException;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.microsoft.ooxml.OOXMLTikaBodyPartHandler;
import org.apache.tika.parser.microsoft.ooxml.OOXMLWordAndPowerPointTextHandler;
import org.apache.tika.sax.XHTMLContentHandler;

/** Writes the shapes of a slide or a sheet, with their diagrams and charts. */
record Drawings(OfficePackage file, Job job, XhtmlWriter writer) {
    void write(PackagePart part) throws IOException {
        writeShapes(part, false);
        for (PackagePart diagram : file.related(part, "diagramData")) {
            writeShapes(diagram, false);
        }
        Charts.write(file, part, writer);
    }

    void writeShapes(PackagePart part, boolean isTemplate) throws IOException {
        XHTMLContentHandler xhtml = new XHTMLContentHandler(writer, new Metadata(), Tika.context());
        new SlideFilter(job, writer, isTemplate)
                .read(
                        part.getInputStream(),
                        new OOXMLWordAndPowerPointTextHandler(
                                new OOXMLTikaBodyPartHandler(xhtml), OfficePackage.targets(part)));
    }
}
