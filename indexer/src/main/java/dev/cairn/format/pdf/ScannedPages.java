package dev.cairn.format.pdf;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.core.NaturalLanguage;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.format.document.DocumentSettings;
import dev.cairn.format.document.Unreadable;
import dev.cairn.model.ocr.GreyPicture;
import dev.cairn.model.ocr.PageReader;
import dev.cairn.model.ocr.TextLine;
import dev.cairn.model.ocr.TextSigns;
import java.awt.Color;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.jspecify.annotations.Nullable;

/** Reads the pages of one PDF that are pictures. Tesseract starts at the first such page, if there is one. */
final class ScannedPages implements AutoCloseable {
    private static final double SCALE = 300.0 / 72;
    private static final double MOST_PIXELS = 16e6;
    private static final long MOST_PICTURE_PIXELS = 150_000_000;
    /** Below this, a line is probably noise in a photograph. */
    private static final double LEAST_CONFIDENCE = 0.3;

    private static final Map<COSName, String> OPTIONAL_CODECS =
            Map.of(COSName.JPX_DECODE, "JPEG2000", COSName.JBIG2_DECODE, "JBIG2");

    private final PDDocument document;
    private final DataDirectory data;
    private final DocumentSettings settings;
    private final Consumer<String> problems;
    private final Cancellation cancellation;
    private @Nullable PageReader reader;
    private @Nullable CairnException unavailable;
    private int pagesRead;

    ScannedPages(
            PDDocument document,
            DataDirectory data,
            DocumentSettings settings,
            Consumer<String> problems,
            Cancellation cancellation) {
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        this.document = document;
        this.data = data;
        this.settings = settings;
        this.problems = problems;
        this.cancellation = cancellation;
    }

    /**
     * @param usual the language of the document's typed text
     * @throws CairnException naming cause and remedy
     */
    List<Block> read(int number, @Nullable NaturalLanguage usual) throws IOException {
        countPage();
        GreyPicture scan = render(number);
        List<TextLine> lines = reader().readScan(scan, usual);
        return lines.stream().noneMatch(TextLine::isLegible)
                ? List.of()
                : ScannedLines.blocks(lines.stream()
                        .filter(line -> line.confidence() >= LEAST_CONFIDENCE)
                        .toList());
    }

    /** Its letters may be outlines. Without signs of any, it needs no OCR. */
    List<Block> readDrawing(int number) throws IOException {
        GreyPicture drawing = render(number);
        TextSigns signs = TextSigns.of(drawing);
        if (!signs.suggestText()) {
            return List.of();
        }
        countPage();
        return reader().readPicture(drawing, signs).stream()
                .<Block>map(line -> new Block.Line(line.text()))
                .toList();
    }

    private void countPage() {
        if (!settings.ocr()) {
            throw Unreadable.because("A scanned image needs OCR, which is off. Set `documents.ocr` to true.");
        }
        if (++pagesRead > settings.maxOcrPages()) {
            throw Unreadable.because("OCR reads %,d scanned pages of one file. Raise `documents.maxOcrPages`."
                    .formatted(settings.maxOcrPages()));
        }
    }

    /** PDFBox would draw a blank in place of a picture that it cannot decode. */
    private static void checkPictures(@Nullable PDResources resources) throws IOException {
        if (resources == null) {
            return;
        }
        for (COSName name : resources.getXObjectNames()) {
            if (resources.getXObject(name) instanceof PDImageXObject picture) {
                prepareToDecode(picture);
            }
        }
    }

    /** @throws CairnException if the picture is too large, or has no decoder */
    static void prepareToDecode(PDImageXObject picture) throws IOException {
        // Otherwise ImageIO keeps its streams in files in the system's temporary folder.
        ImageIO.setUseCache(false);
        for (PDImageXObject layer : Arrays.asList(picture, picture.getSoftMask(), picture.getMask())) {
            if (layer != null && (long) layer.getWidth() * layer.getHeight() > MOST_PICTURE_PIXELS) {
                throw Unreadable.because(
                        "An image may have %,d pixels. Scan it at a lower resolution.".formatted(MOST_PICTURE_PIXELS));
            }
        }
        for (COSName filter : picture.getStream().getFilters()) {
            String codec = OPTIONAL_CODECS.get(filter);
            if (codec != null && !ImageIO.getImageReadersByFormatName(codec).hasNext()) {
                throw Unreadable.because(
                        "An image in %s cannot be decoded. Add a text layer, as ocrmypdf does.".formatted(codec));
            }
        }
    }

    private GreyPicture render(int number) throws IOException {
        cancellation.check();
        PDPage page = document.getPage(number - 1);
        checkPictures(page.getResources());
        ImageIO.setUseCache(false);
        PDRectangle box = page.getCropBox();
        double scale = Math.min(SCALE, Math.sqrt(MOST_PIXELS / box.getWidth() / box.getHeight()));
        PDFRenderer renderer = new PDFRenderer(document);
        renderer.setSubsamplingAllowed(true);
        // Fields and notes are read as text.
        renderer.setAnnotationsFilter(annotation -> false);
        return GreyPicture.of(renderer.renderImage(number - 1, (float) scale, ImageType.GRAY), Color.WHITE);
    }

    private PageReader reader() {
        if (unavailable != null) {
            throw unavailable;
        }
        if (reader == null) {
            try {
                reader = new PageReader(data, settings.ocrLanguages(), problems, cancellation);
            } catch (CairnException e) {
                unavailable = new CairnException(e.code(), "A scanned image needs OCR. " + e.getMessage(), e);
                throw unavailable;
            }
        }
        return reader;
    }

    @Override
    public void close() {
        if (reader != null) {
            reader.close();
        }
    }
}
