package dev.cairn.format.pdf;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.format.document.DocumentSettings;
import dev.cairn.format.document.Unreadable;
import dev.cairn.format.image.PictureText;
import dev.cairn.model.ocr.GreyPicture;
import java.awt.Color;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;

/** Reads the screenshots and diagrams on the typed pages of one PDF. One that recurs, as a logo does, is read once. */
final class PdfFigures {
    private static final double MOST_PIXELS_KEPT = 8e6;

    private final PictureText ocr;
    private final DocumentSettings settings;
    private final Consumer<String> problems;
    private final Cancellation cancellation;
    private final Set<COSStream> seen = new HashSet<>();
    private boolean reported;

    PdfFigures(PictureText ocr, DocumentSettings settings, Consumer<String> problems, Cancellation cancellation) {
        this.ocr = ocr;
        this.settings = settings;
        this.problems = problems;
        this.cancellation = cancellation;
    }

    List<String> read(Page page) {
        List<String> lines = new ArrayList<>();
        for (PDImageXObject figure : page.figures) {
            cancellation.check();
            try {
                if (settings.ocr() && seen.add(figure.getCOSObject())) {
                    lines.addAll(read(figure));
                }
            } catch (IOException | RuntimeException e) {
                cancellation.check();
                if (!reported) {
                    reported = true;
                    problems.accept("Some of its pictures were not read, first on page %d. %s"
                            .formatted(
                                    page.number,
                                    (e instanceof CairnException ? e : Unreadable.damaged("PDF", e)).getMessage()));
                }
            }
        }
        return lines;
    }

    private List<String> read(PDImageXObject figure) throws IOException {
        if (seen.size() > settings.maxOcrPages()) {
            throw Unreadable.because("OCR reads %,d pictures of one file. Raise `documents.maxOcrPages`."
                    .formatted(settings.maxOcrPages()));
        }
        ScannedPages.prepareToDecode(figure);
        int step = (int) Math.ceil(Math.sqrt((double) figure.getWidth() * figure.getHeight() / MOST_PIXELS_KEPT));
        return ocr.read(GreyPicture.of(figure.getImage(null, step), Color.WHITE));
    }
}
