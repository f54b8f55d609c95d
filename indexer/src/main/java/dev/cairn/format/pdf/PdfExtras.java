package dev.cairn.format.pdf;

import dev.cairn.core.Texts;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocumentCatalog;
import org.apache.pdfbox.pdmodel.common.PDNameTreeNode;
import org.apache.pdfbox.pdmodel.common.filespecification.PDComplexFileSpecification;
import org.apache.pdfbox.pdmodel.interactive.form.PDAcroForm;
import org.jspecify.annotations.Nullable;

/** Lists what a PDF holds beside its pages, which is not read. */
final class PdfExtras {
    private static final int MOST_NODES = 1_000;

    private final Set<String> attachments = new LinkedHashSet<>();
    private int nodes;

    void attached(String name) {
        attachments.add(Texts.abbreviate(name, 80));
    }

    void list(PDDocumentCatalog catalog, Consumer<String> problems) {
        try {
            // Without the argument, PDFBox would repair the form and load its fonts.
            PDAcroForm form = catalog.getAcroForm(null);
            if (form != null
                    && form.hasXFA()
                    && (form.xfaIsDynamic()
                            || catalog.getCOSObject().getBoolean(COSName.getPDFName("NeedsRendering"), false))) {
                problems.accept("Its XFA form was not read. Print it to a new PDF from Adobe Reader.");
            }
            collect(catalog.getNames() == null ? null : catalog.getNames().getEmbeddedFiles());
        } catch (IOException | RuntimeException e) {
            problems.accept("Its list of attachments or fields is damaged. Export it again.");
        }
        if (!attachments.isEmpty()) {
            problems.accept("Its attachments were not read: %s. Save them beside it."
                    .formatted(Texts.listing(List.copyOf(attachments))));
        }
    }

    private void collect(@Nullable PDNameTreeNode<PDComplexFileSpecification> node) throws IOException {
        if (node == null || ++nodes > MOST_NODES) {
            return;
        }
        Map<String, PDComplexFileSpecification> files = node.getNames();
        if (files != null) {
            files.forEach((key, file) -> attached(file.getFilename() == null ? key : file.getFilename()));
        }
        if (node.getKids() != null) {
            for (PDNameTreeNode<PDComplexFileSpecification> kid : node.getKids()) {
                collect(kid);
            }
        }
    }
}
