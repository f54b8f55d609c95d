package dev.cairn.format.pdf;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import java.awt.Rectangle;
import java.awt.Shape;
import java.io.IOException;
import java.io.Writer;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;
import org.jspecify.annotations.Nullable;

/** Takes each page's words, with their places, from PDFBox, and notes whether the page is a picture of text. */
final class PdfPageText extends PDFTextStripper {
    private record Figure(PDResources resources, COSName name, Shape place) {}

    /** In square points. */
    private static final int LEAST_FIGURE_AREA = 2_500;

    private static final int MOST_FIGURES = 100;
    private static final int MOST_GLYPHS = 200_000;
    private static final int MOST_OPERATORS = 20_000_000;
    /** A scan may carry this much real text, such as a stamp or a page number, if its picture fills the page. */
    private static final int MOST_GLYPHS_ON_A_SCAN = 80;

    private static final int MOST_OPERATORS_ON_A_BLANK = 100;
    private static final int FEWEST_GARBLED = 20;

    /** In font sizes. A written space that is wider may hold a cell's border. */
    private static final float WIDEST_PLAIN_SPACE = 0.4f;

    private static final Pattern LIGATURE = Pattern.compile("[\\uFB00-\\uFDFF\\uFE70-\\uFEFC]");

    private final Cancellation cancellation;
    private final List<Piece> pieces = new ArrayList<>();
    private final List<Figure> figures = new ArrayList<>();
    private DrawnRules rules = new DrawnRules();
    private int nameless;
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

    /** @param before the table that ended the page before */
    List<Block> read(PDPage page, @Nullable Table before) throws IOException {
        cancellation.check();
        pieces.clear();
        figures.clear();
        rules = new DrawnRules();
        glyphs = 0;
        nameless = 0;
        operators = 0;
        pictureShare = 0;
        if (page.hasContents()) {
            processPage(page);
        }
        List<Block> blocks = new ArrayList<>();
        pieces.stream()
                .collect(Collectors.groupingBy(Piece::direction, TreeMap::new, Collectors.toList()))
                .forEach((direction, aligned) -> blocks.addAll(
                        ReadingOrder.blocks(aligned, new Rows(rules.seenFrom(direction, page.getCropBox())), before)));
        return blocks;
    }

    /** Of the page that was read last, like all that follows. */
    List<Piece> phrases() {
        return new Rows(List.of()).of(pieces).stream().flatMap(List::stream).toList();
    }

    /** A picture with text on top is a background, or a scan that has its text already. */
    List<PDImageXObject> figures(PDRectangle page) throws IOException {
        List<PDImageXObject> bare = new ArrayList<>();
        for (Figure figure : figures) {
            boolean covered = pieces.stream()
                    .anyMatch(piece -> figure.place()
                            .contains(DrawnRules.onPage(piece.centre(), piece.middle(), piece.direction(), page)));
            if (!covered && figure.resources().getXObject(figure.name()) instanceof PDImageXObject picture) {
                bare.add(picture);
            }
        }
        return bare;
    }

    Page.Kind kind() {
        if (nameless > FEWEST_GARBLED && nameless * 4 > glyphs) {
            return Page.Kind.GARBLED;
        }
        if (pieces.isEmpty() ? pictureShare > 0 : (glyphs < MOST_GLYPHS_ON_A_SCAN && pictureShare > 0.8)) {
            return Page.Kind.SCANNED;
        }
        return pieces.isEmpty() && operators > MOST_OPERATORS_ON_A_BLANK ? Page.Kind.DRAWN : Page.Kind.TYPED;
    }

    @Override
    protected void showGlyph(Matrix place, PDFont font, int code, Vector displacement) throws IOException {
        // PDFBox passes on only the glyphs that it finds letters for, and each of those is taken off again.
        nameless++;
        super.showGlyph(place, font, code, displacement);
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
            if (area >= LEAST_FIGURE_AREA
                    && figures.size() < MOST_FIGURES
                    && !operands.isEmpty()
                    && operands.get(0) instanceof COSName name) {
                figures.add(new Figure(
                        getResources(),
                        name,
                        size.createAffineTransform().createTransformedShape(new Rectangle(1, 1))));
            }
            pictureShare += area
                    / (getCurrentPage().getCropBox().getWidth()
                            * getCurrentPage().getCropBox().getHeight());
        }
        rules.follow(operator.getName(), operands, getGraphicsState().getCurrentTransformationMatrix());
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
        nameless -= isNamed(glyph.getUnicode()) ? 1 : 0;
        if (++glyphs <= MOST_GLYPHS) {
            super.processTextPosition(glyph);
        }
    }

    /** For a simple font without names, PDFBox takes the codes for letters. In a subset, they start from 1. */
    private static boolean isNamed(String letters) {
        char first = letters.isEmpty() ? ' ' : letters.charAt(0);
        return (first >= ' ' || Character.isWhitespace(first))
                && first != '\uFFFD'
                && Character.getType(first) != Character.PRIVATE_USE;
    }

    /** PDFBox misses the narrow spaces of a tight line, and a change of column after a written space. */
    @Override
    protected void writeString(String text, List<TextPosition> drawn) {
        List<TextPosition> run = RightToLeft.occursIn(text)
                ? drawn.stream()
                        .sorted(Comparator.comparingDouble(TextPosition::getXDirAdj))
                        .toList()
                : drawn;
        int start = 0;
        int visible = -1;
        for (int at = 0; at < run.size(); at++) {
            if (!run.get(at).getUnicode().isBlank()) {
                if (visible >= 0 && jumps(run.get(visible), run.get(at), at - visible > 1)) {
                    addPiece(run.subList(start, at));
                    start = at;
                }
                visible = at;
            }
        }
        addPiece(run.subList(start, run.size()));
    }

    private static boolean jumps(TextPosition before, TextPosition after, boolean spaced) {
        float gap = (after.getXDirAdj() - before.getXDirAdj() - before.getWidthDirAdj()) / sizeOf(before);
        return spaced ? Math.abs(gap) > WIDEST_PLAIN_SPACE : Rows.separatesWords(gap);
    }

    /** From left to right, with ligatures opened. */
    private static String spell(List<TextPosition> glyphs) {
        StringBuilder text = new StringBuilder();
        for (TextPosition glyph : glyphs) {
            String letters = glyph.getUnicode();
            if (letters.length() > 1 || (!letters.isEmpty() && letters.charAt(0) >= '\uFB00')) {
                letters = LIGATURE.matcher(letters)
                        .replaceAll(ligature -> Normalizer.normalize(ligature.group(), Normalizer.Form.NFKC));
                letters = RightToLeft.occursIn(letters) ? RightToLeft.reversed(letters) : letters;
            }
            text.append(letters);
        }
        return text.toString();
    }

    private void addPiece(List<TextPosition> run) {
        List<TextPosition> visible =
                run.stream().filter(glyph -> !glyph.getUnicode().isBlank()).toList();
        if (!visible.isEmpty()) {
            TextPosition first = visible.get(0);
            TextPosition last = visible.get(visible.size() - 1);
            pieces.add(new Piece(
                    spell(run).strip(),
                    first.getXDirAdj(),
                    last.getXDirAdj() + last.getWidthDirAdj(),
                    first.getYDirAdj(),
                    sizeOf(first),
                    (int) first.getDir(),
                    pieces.size(),
                    null));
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
