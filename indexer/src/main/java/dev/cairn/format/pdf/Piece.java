package dev.cairn.format.pdf;

import org.jspecify.annotations.Nullable;

/**
 * Text on one baseline, spelt from left to right. Distances are in points, from the top left as the text is read.
 *
 * @param size of the font
 * @param direction in degrees
 * @param drawn its place in the order of drawing
 * @param table for a piece that stands for a whole ruled table, where its first line is
 */
record Piece(
        String text,
        float left,
        float right,
        float baseline,
        float size,
        int direction,
        int drawn,
        @Nullable Table table) {
    float width() {
        return right - left;
    }

    float centre() {
        return (left + right) / 2;
    }

    /** Half way up its small letters. */
    float middle() {
        return baseline - size / 4;
    }
}
