package dev.cairn.format.pdf;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.format.document.Unreadable;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.rendering.PageDrawer;
import org.apache.pdfbox.rendering.PageDrawerParameters;

/** Draws one page of a PDF. Form fields are left out, since a password field's value is never read, and so never masked. */
public final class PdfPagePicture extends PDFRenderer {
    private static final float LONGEST_SIDE_PIXELS = 1_800;
    private static final Duration TIME_ALLOWED = Duration.ofSeconds(20);

    private final long deadline = System.nanoTime() + TIME_ALLOWED.toNanos();
    private final Cancellation cancellation;

    private PdfPagePicture(PDDocument document, Cancellation cancellation) {
        super(document);
        this.cancellation = cancellation;
        setSubsamplingAllowed(true);
        setAnnotationsFilter(annotation -> !"Widget".equals(annotation.getSubtype()));
    }

    /** Pages count from 1. */
    public static byte[] png(Path file, int page, DataDirectory data, Cancellation cancellation) {
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        PdfReader.placeFontCache(data);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (PDDocument document = Loader.loadPDF(file.toFile());
                ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            PDRectangle box = document.getPage(page - 1).getCropBox();
            float scale = LONGEST_SIDE_PIXELS / Math.max(1, Math.max(box.getWidth(), box.getHeight()));
            ImageIO.write(new PdfPagePicture(document, cancellation).renderImage(page - 1, scale), "png", out);
        } catch (CairnException e) {
            throw e;
        } catch (IOException | RuntimeException | StackOverflowError e) {
            throw Unreadable.damaged("PDF", e);
        } catch (LinkageError e) {
            throw ErrorCode.UNSUPPORTED.failure(
                    e, "This Java cannot draw pages (%s). Install a full JDK.", CairnException.describe(e));
        }
        return png.toByteArray();
    }

    @Override
    protected PageDrawer createPageDrawer(PageDrawerParameters parameters) throws IOException {
        return new PageDrawer(parameters) {
            @Override
            protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
                cancellation.check();
                if (System.nanoTime() - deadline > 0) {
                    throw ErrorCode.LIMIT_EXCEEDED.failure(
                            "The page was not drawn within %d seconds. Open the file in a PDF reader.",
                            TIME_ALLOWED.toSeconds());
                }
                super.processOperator(operator, operands);
            }
        };
    }
}
