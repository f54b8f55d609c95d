package dev.cairn.model.ocr;

import java.util.ArrayList;
import java.util.List;

/**
 * What a picture shows of text, without reading it. A piece of a line of text is a low band in which light and dark
 * alternate often, with calm rows above and below. Smooth areas have no such band, and textures have no calm.
 *
 * @param across how many pieces of lines run from side to side
 * @param down how many run from top to bottom
 * @param lineHeight of the middle piece, in pixels; 0 if there is none
 */
public record TextSigns(int across, int down, int lineHeight) {
    private static final int PIECE_LENGTH = 40;
    private static final int LOWEST_BAND = 5;
    private static final int HIGHEST_BAND = 26;
    /** In grey levels. Thin grey letters reach this. */
    private static final int LEAST_SWING = 40;

    private static final int MOST_SWINGS_IF_CALM = 2;
    private static final int FEWEST_SWINGS_IN_TEXT = 6;
    /** Strokes of letters are steeper than most of nature's edges. */
    private static final int LEAST_CONTRAST = 70;

    private static final int FEWEST_PIECES = 3;
    private static final int PIECES_OF_MUCH_TEXT = 100;

    /** Larger letters are looked for in ever smaller copies. */
    public static TextSigns of(GreyPicture picture) {
        List<Integer> across = new ArrayList<>();
        List<Integer> down = new ArrayList<>();
        GreyPicture copy = picture;
        for (int scale = 1; Math.max(copy.width(), copy.height()) >= PIECE_LENGTH; scale *= 2) {
            findBands(copy.pixels(), new Axis(copy.width(), 1), new Axis(copy.height(), copy.width()), scale, across);
            findBands(copy.pixels(), new Axis(copy.height(), copy.width()), new Axis(copy.width(), 1), scale, down);
            copy = copy.halved();
        }
        List<Integer> heights = across.size() >= down.size() ? across : down;
        heights.sort(null);
        return new TextSigns(across.size(), down.size(), heights.isEmpty() ? 0 : heights.get(heights.size() / 2));
    }

    public boolean suggestText() {
        return Math.max(across, down) >= FEWEST_PIECES;
    }

    /** More than any photograph shows by chance. */
    boolean suggestMuchText() {
        return Math.max(across, down) >= PIECES_OF_MUCH_TEXT;
    }

    /** The quarter turns that may set the text upright, the likeliest first. */
    List<Integer> turns() {
        if (!suggestText()) {
            return List.of(0);
        }
        if (down * 3 <= across || down < FEWEST_PIECES) {
            return List.of(0, 2);
        }
        if (across * 3 <= down) {
            return List.of(1, 3);
        }
        return down > across ? List.of(1, 3, 0, 2) : List.of(0, 2, 1, 3);
    }

    /** @param step from one pixel to the next, in the array */
    private record Axis(int length, int step) {}

    private static void findBands(byte[] pixels, Axis along, Axis rows, int scale, List<Integer> heights) {
        int[] swings = new int[rows.length()];
        for (int start = 0; start + PIECE_LENGTH <= along.length(); start += PIECE_LENGTH * 3 / 4) {
            for (int row = 0; row < swings.length; row++) {
                swings[row] = swings(pixels, row * rows.step() + start * along.step(), along.step(), LEAST_SWING);
            }
            for (int top = 0, bottom = 0; top < swings.length; top = ++bottom) {
                int sum = 0;
                while (bottom < swings.length && swings[bottom] > MOST_SWINGS_IF_CALM) {
                    sum += swings[bottom++];
                }
                int height = bottom - top;
                if (height >= LOWEST_BAND
                        && height <= HIGHEST_BAND
                        && sum >= height * FEWEST_SWINGS_IN_TEXT
                        && isCalm(swings, top - 2)
                        && isCalm(swings, bottom + 1)) {
                    int middle = (top + height / 2) * rows.step() + start * along.step();
                    if (swings(pixels, middle, along.step(), LEAST_CONTRAST) >= FEWEST_SWINGS_IN_TEXT) {
                        heights.add(height * scale);
                    }
                }
            }
        }
    }

    private static boolean isCalm(int[] swings, int row) {
        return row < 0 || row >= swings.length || swings[row] <= MOST_SWINGS_IF_CALM;
    }

    /** How often one piece of a row turns from light to dark, or back. */
    private static int swings(byte[] pixels, int first, int step, int leastSwing) {
        int swings = 0;
        int direction = 0;
        int low = pixels[first] & 255;
        int high = low;
        for (int at = first + step, end = first + PIECE_LENGTH * step; at < end; at += step) {
            int value = pixels[at] & 255;
            if (value < low) {
                low = value;
            } else if (value > high) {
                high = value;
            }
            if (direction <= 0 && value - low >= leastSwing) {
                direction = 1;
                high = value;
                swings++;
            } else if (direction >= 0 && high - value >= leastSwing) {
                direction = -1;
                low = value;
                swings++;
            }
        }
        return swings;
    }
}
