package dev.cairn.format.pdf;

import dev.cairn.model.ocr.TextLine;
import java.util.ArrayList;
import java.util.List;

/** Puts a scan's lines in order. Tesseract follows columns of prose well, but does not keep a table's empty cells. */
final class ScannedLines {
    private ScannedLines() {}

    static List<Block> blocks(List<TextLine> lines) {
        List<Block> byPlace =
                lines.isEmpty() ? List.of() : ReadingOrder.blocks(pieces(lines), new Rows(List.of()), null);
        boolean leftToRight = lines.stream().map(TextLine::text).noneMatch(RightToLeft::occursIn);
        return leftToRight && byPlace.stream().anyMatch(ScannedLines::isTableOfNumbers)
                ? byPlace
                : lines.stream().<Block>map(line -> new Block.Line(line.text())).toList();
    }

    /** Without numbers, it may be a newspaper's columns. */
    private static boolean isTableOfNumbers(Block block) {
        return block instanceof Table table
                && table.rows().size() > 2
                && table.rows().stream()
                                        .filter(row -> row.stream().anyMatch(Table::isNumber))
                                        .count()
                                * 2
                        >= table.rows().size();
    }

    /** In tenths of a line's height, which stand in for points. */
    private static List<Piece> pieces(List<TextLine> lines) {
        float unit = Math.max(
                        1,
                        lines.stream()
                                .mapToInt(line -> line.box().height)
                                .sorted()
                                .toArray()[lines.size() * 3 / 4])
                / 10f;
        List<Piece> pieces = new ArrayList<>();
        for (TextLine line : lines) {
            float baseline = (float) line.box().getCenterY() / unit;
            for (TextLine.Word word : line.words()) {
                // A cell's border is read as a bar.
                if (!word.text().equals("|")) {
                    // Narrowed, so that two words whose boxes touch stay two.
                    pieces.add(new Piece(
                            word.text(),
                            word.left() / unit,
                            Math.max(word.left() / unit, word.right() / unit - 1.5f),
                            baseline,
                            10,
                            0,
                            pieces.size(),
                            null));
                }
            }
        }
        return pieces;
    }
}
