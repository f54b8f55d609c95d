package dev.cairn.format.pdf;

import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;

/** Makes PDFs for tests, in the font that PDFBox bundles, so that no system font is needed. */
public final class Pdfs {
    /** Text, with its distances from the page's left and top. */
    record Placed(float x, float y, String text) {}

    public interface Edit {
        void apply(PDDocument document) throws IOException;
    }

    private Pdfs() {}

    /** Each list is the lines of one page. */
    @SafeVarargs
    public static byte[] ofPages(List<String>... pages) throws IOException {
        try (PDDocument document = new PDDocument()) {
            for (List<String> lines : pages) {
                addPage(
                        document,
                        IntStream.range(0, lines.size())
                                .mapToObj(row -> new Placed(72, 72 + 15f * row, lines.get(row)))
                                .toList());
            }
            return save(document);
        }
    }

    public static byte[] ofPlaced(List<Placed> texts) throws IOException {
        try (PDDocument document = new PDDocument()) {
            addPage(document, texts);
            return save(document);
        }
    }

    public static byte[] edited(byte[] pdf, Edit edit) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            edit.apply(document);
            return save(document);
        }
    }

    /** Adds a page that holds only a picture of these lines. */
    public static void addScan(PDDocument document, List<String> lines) throws IOException {
        addScan(document, lines, 0);
    }

    static void addScan(PDDocument document, List<String> lines, int quarterTurns) throws IOException {
        BufferedImage scan =
                turned(render(ofPages(lines), ImageType.GRAY).getSubimage(100, 100, 700, 200), quarterTurns);
        addScan(document, scan);
    }

    static void addScan(PDDocument document, BufferedImage scan) throws IOException {
        PDPage page = new PDPage(new PDRectangle(scan.getWidth() * 0.48f, scan.getHeight() * 0.48f));
        document.addPage(page);
        try (PDPageContentStream content = new PDPageContentStream(document, page)) {
            PDRectangle box = page.getMediaBox();
            content.drawImage(LosslessFactory.createFromImage(document, scan), 0, 0, box.getWidth(), box.getHeight());
        }
    }

    public static BufferedImage turned(BufferedImage picture, int quarters) {
        if (quarters == 0) {
            return picture;
        }
        BufferedImage turned = new BufferedImage(picture.getHeight(), picture.getWidth(), BufferedImage.TYPE_INT_RGB);
        turned.createGraphics().drawImage(picture, new AffineTransform(0, 1, -1, 0, picture.getHeight(), 0), null);
        return turned(turned, quarters - 1);
    }

    public static BufferedImage render(byte[] pdf, ImageType type) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            return new PDFRenderer(document).renderImageWithDPI(0, 150, type);
        }
    }

    static void addPage(PDDocument document, List<Placed> texts) throws IOException {
        PDPage page = new PDPage();
        document.addPage(page);
        try (InputStream file = PDDocument.class.getResourceAsStream(
                        "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf");
                PDPageContentStream content = new PDPageContentStream(document, page)) {
            PDFont font = PDType0Font.load(document, file);
            for (Placed placed : texts) {
                content.beginText();
                content.setFont(font, 11);
                content.newLineAtOffset(placed.x(), 792 - placed.y());
                content.showText(placed.text());
                content.endText();
            }
        }
    }

    private static byte[] save(PDDocument document) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        document.save(bytes);
        return bytes.toByteArray();
    }
}
