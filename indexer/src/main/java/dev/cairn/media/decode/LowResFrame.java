package dev.cairn.media.decode;

import java.util.Arrays;

/** A picture shrunk far enough to lose its noise, and to be compared with another cheaply. */
@SuppressWarnings("ArrayRecordComponent")
public record LowResFrame(byte[] pixels) {
    static final int WIDTH = 160;
    static final int HEIGHT = 90;

    private static final int CELLS = WIDTH * HEIGHT;
    private static final int VISIBLE_DIFFERENCE = 16;
    /** About one short word on a full screen, and more than a blinking cursor. */
    private static final double NOTICEABLE_SHARE = 6.0 / CELLS;

    public boolean looksLike(LowResFrame other) {
        return changedShare(other) < NOTICEABLE_SHARE;
    }

    /** The share of the picture that differs. */
    public double changedShare(LowResFrame other) {
        int changed = 0;
        for (int i = 0; i < pixels.length; i += 3) {
            if (differs(other, i) || differs(other, i + 1) || differs(other, i + 2)) {
                changed++;
            }
        }
        return (double) changed / CELLS;
    }

    /** The share of the picture whose colour has no counterpart anywhere in the other, so movement counts for little. */
    public double recolouredShare(LowResFrame other) {
        int[] balance = new int[64];
        for (int i = 0; i < pixels.length; i += 3) {
            balance[colourAt(i)]++;
            balance[other.colourAt(i)]--;
        }
        return Arrays.stream(balance).filter(surplus -> surplus > 0).sum() / (double) CELLS;
    }

    private boolean differs(LowResFrame other, int i) {
        return Math.abs((pixels[i] & 0xFF) - (other.pixels[i] & 0xFF)) > VISIBLE_DIFFERENCE;
    }

    private int colourAt(int i) {
        return (pixels[i] & 0xC0) >> 2 | (pixels[i + 1] & 0xC0) >> 4 | (pixels[i + 2] & 0xC0) >> 6;
    }
}
