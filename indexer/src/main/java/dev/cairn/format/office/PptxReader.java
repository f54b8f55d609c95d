package dev.cairn.format.office;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.jsoup.nodes.Element;

/** A presentation, slide by slide. Tika's own parser takes the slides in the order of their ids, not as they are shown. */
record PptxReader(Job job, XhtmlWriter writer) {
    void read(Archive archive) throws IOException {
        OfficePackage file = new OfficePackage(archive, job);
        Drawings drawings = new Drawings(file, job, writer);
        Set<PackagePart> templates = new HashSet<>();
        Set<PackagePart> slides = new HashSet<>();
        for (Element listed : file.xml(file.main).select("*|sldIdLst > *|sldId")) {
            String id = WebPages.attribute(listed, ":id");
            if (id.isEmpty()) {
                // A section lists its slides again.
                continue;
            }
            writer.start(XhtmlWriter.SLIDE);
            Optional<PackagePart> slide = file.target(file.main.getRelationship(id));
            if (slide.isEmpty()) {
                job.problem("A slide is missing from it. Export it again.");
            } else if (slides.add(slide.get())) {
                drawings.write(slide.get());
                writeTemplates(drawings, slide.get(), templates);
                writeNotes(drawings, slide.get());
            }
            writer.end(XhtmlWriter.SLIDE);
            if (slide.isPresent()) {
                file.attachEmbedded(slide.get(), 2);
            }
        }
    }

    /** What a layout or master shows on its slides is written once, with the first of them. */
    private static void writeTemplates(Drawings drawings, PackagePart slide, Set<PackagePart> written)
            throws IOException {
        for (PackagePart layout : drawings.file().related(slide, "slideLayout")) {
            List<PackagePart> templates = new ArrayList<>(List.of(layout));
            templates.addAll(drawings.file().related(layout, "slideMaster"));
            for (PackagePart template : templates) {
                if (written.add(template)) {
                    drawings.writeShapes(template, true);
                }
            }
        }
    }

    private void writeNotes(Drawings drawings, PackagePart slide) throws IOException {
        for (PackagePart notes : drawings.file().related(slide, "notesSlide")) {
            writer.start(XhtmlWriter.SPEAKER_NOTES);
            drawings.writeShapes(notes, false);
            writer.end(XhtmlWriter.SPEAKER_NOTES);
        }
        for (PackagePart comments : drawings.file().related(slide, "comments")) {
            // The older form has a comment's text in one element, and the newer in paragraphs.
            for (Element comment : drawings.file().xml(comments).select("*|text, *|txBody > *|p")) {
                writer.element(XhtmlWriter.COMMENT, comment.text());
            }
        }
    }
}
