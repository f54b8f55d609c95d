package dev.cairn.model.ocr;

import java.awt.Rectangle;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One recognised line.
 *
 * @param confidence from 0 to 1
 * @param box in pixels
 */
public record TextLine(String text, double confidence, Rectangle box, List<Word> words) {
    public record Word(String text, int left, int right) {}

    private static final double ACCEPTED = 0.6;
    /** Tesseract finds short words in foliage and brickwork, so these must be surer. */
    private static final double ACCEPTED_IF_SHORT = 0.85;

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]{3}|\\p{IsIdeographic}{2}");
    private static final Pattern LONG_WORD = Pattern.compile("[\\p{L}\\p{N}]{4}");

    /** Whether it can be believed where there may be no text at all. */
    public boolean isLegible() {
        return WORD.matcher(text).find()
                && confidence >= (LONG_WORD.matcher(text).find() ? ACCEPTED : ACCEPTED_IF_SHORT);
    }
}
