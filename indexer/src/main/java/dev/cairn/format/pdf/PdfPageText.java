package dev.cairn.format.pdf;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import java.io.IOException;
import java.io.Writer;
import java.text.Bidi;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.apache.pdfbox.util.Matrix;

/** Takes each page's words, with their places, from PDFBox, and notes whether the page is a picture of text. */
final class PdfPageText extends PDFTextStripper {
    private static final int MOST_GLYPHS = 200_000;
    private static final int MOST_OPERATORS = 20_000_000;
    /** A scan may carry this much real text, such as a stamp or a page number, if its picture fills the page. */
    private static final int MOST_GLYPHS_ON_A_SCAN = 80;

    private static final Pattern LIGATURE = Pattern.compile("[\\uFB00-\\uFB06]");

    private final Cancellation cancellation;
    private final List<ReadingOrder.Piece> pieces = new ArrayList<>();
    private int glyphs;
    private int operators;
    private double pictureShare;

    PdfPageText(PDDocument document, Cancellation cancellation) {
        this.cancellation = cancellation;
        this.document = document;
        this.output = Writer.nullWriter();
        setStartPage(1);
        setShouldSeparateByBeads(false);
    }

    List<String> read(PDPage page) throws IOException {
        cancellation.check();
        pieces.clear();
        glyphs = 0;
        operators = 0;
        pictureShare = 0;
        if (page.hasContents()) {
            processPage(page);
        }
        return ReadingOrder.lines(pieces);
    }

    /** Of the page that was read last. */
    boolean wasScan() {
        return pieces.isEmpty() ? pictureShare > 0 : (glyphs < MOST_GLYPHS_ON_A_SCAN && pictureShare > 0.8);
    }

    @Override
    protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
        if (++operators % 4_096 == 0) {
            cancellation.check();
        }
        if (operators > MOST_OPERATORS || glyphs > MOST_GLYPHS) {
            throw ErrorCode.LIMIT_EXCEEDED.failure(
                    "A page may have %,d characters and %,d drawing steps. Split the page.",
                    MOST_GLYPHS, MOST_OPERATORS);
        }
        if (drawsPicture(operator, operands)) {
            Matrix size = getGraphicsState().getCurrentTransformationMatrix();
            double area = Math.abs(size.getScaleX() * size.getScaleY() - size.getShearX() * size.getShearY());
            pictureShare += area
                    / (getCurrentPage().getCropBox().getWidth()
                            * getCurrentPage().getCropBox().getHeight());
        }
        super.processOperator(operator, operands);
    }

    private boolean drawsPicture(Operator operator, List<COSBase> operands) {
        return operator.getName().equals("BI")
                || (operator.getName().equals("Do")
                        && !operands.isEmpty()
                        && operands.get(0) instanceof COSName name
                        && getResources().isImageXObject(name));
    }

    @Override
    protected void processTextPosition(TextPosition glyph) {
        if (++glyphs <= MOST_GLYPHS) {
            super.processTextPosition(glyph);
        }
    }

    /** PDFBox misses the narrow spaces of a tight line, and a change of column after a written space. */
    @Override
    protected void writeString(String text, List<TextPosition> run) {
        // Only PDFBox's text has right-to-left words in their logical order.
        if (Bidi.requiresBidi(text.toCharArray(), 0, text.length())) {
            addPiece(text, run);
            return;
        }
        int start = 0;
        for (int at = 1; at <= run.size(); at++) {
            if (at == run.size() || jumps(run.get(at - 1), run.get(at))) {
                List<TextPosition> part = run.subList(start, at);
                addPiece(part.size() == run.size() ? text : spell(part), part);
                start = at;
            }
        }
    }

    private static boolean jumps(TextPosition before, TextPosition after) {
        float gap = after.getXDirAdj() - before.getXDirAdj() - before.getWidthDirAdj();
        boolean spaced = before.getUnicode().isBlank() || after.getUnicode().isBlank();
        return spaced
                ? Math.abs(gap) > sizeOf(before) * ReadingOrder.WIDEST_SPACE
                : ReadingOrder.separatesWords(gap / sizeOf(before));
    }

    /** Opens ligatures, as PDFBox does for a whole run. */
    private static String spell(List<TextPosition> glyphs) {
        String text = glyphs.stream().map(TextPosition::getUnicode).collect(Collectors.joining());
        return LIGATURE.matcher(text)
                .replaceAll(ligature -> Normalizer.normalize(ligature.group(), Normalizer.Form.NFKC));
    }

    private void addPiece(String text, List<TextPosition> run) {
        List<TextPosition> visible =
                run.stream().filter(glyph -> !glyph.getUnicode().isBlank()).toList();
        if (!visible.isEmpty()) {
            TextPosition first = visible.get(0);
            TextPosition last = visible.get(visible.size() - 1);
            pieces.add(new ReadingOrder.Piece(
                    text.strip(),
                    first.getXDirAdj(),
                    last.getXDirAdj() + last.getWidthDirAdj(),
                    first.getYDirAdj(),
                    sizeOf(first),
                    (int) first.getDir(),
                    pieces.size()));
        }
    }

    /** The nominal size means nothing in a Type 3 font, so it is held to what the glyph's measures allow. */
    private static float sizeOf(TextPosition glyph) {
        float nominal = Math.max(Math.abs(glyph.getXScale()), Math.abs(glyph.getYScale()));
        return nominal >= 3
                ? nominal
                : Math.max(nominal, 1.5f * Math.max(glyph.getHeightDir(), glyph.getWidthDirAdj()));
    }
}
