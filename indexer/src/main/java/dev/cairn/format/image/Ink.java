package dev.cairn.format.image;

import dev.cairn.model.ocr.GreyPicture;
import java.util.Arrays;

/**
 * Redraws a picture as Tesseract needs it: black letters of a good size on white, without frames. A pixel is as dark as it
 * differs from its surroundings, so light text on dark comes out like dark text on light, even in one picture.
 */
final class Ink {
    private static final int BEST_LINE_HEIGHT = 24;
    private static final double MOST_ENLARGEMENT = 3;
    private static final double MOST_PIXELS = 16e6;
    private static final int LEAST_RADIUS = 12;
    /** In grey levels: less is noise, or a shade. */
    private static final int FAINTEST = 24;

    private static final int BLOCK = 16;
    private static final int LEAST_FULL_INK = 90;

    private Ink() {}

    static GreyPicture of(GreyPicture picture, int lineHeight) {
        if (lineHeight > 2 * BEST_LINE_HEIGHT) {
            return of(picture.halved(), lineHeight / 2);
        }
        int width = picture.width();
        int height = picture.height();
        int radius = Math.max(LEAST_RADIUS, lineHeight);
        GreyPicture ink = new GreyPicture(width, height);
        byte[] pixels = ink.pixels();
        for (int y = 0; y < height; y++) {
            differFromMedian(picture, y, radius, pixels);
        }
        byte[] framed = pixels.clone();
        for (int y = 0; y < height; y++) {
            eraseLongRuns(framed, y * width, 1, width, 3 * radius, pixels);
        }
        for (int x = 0; x < width; x++) {
            eraseLongRuns(framed, x, width, height, 3 * radius, pixels);
        }
        eraseTextures(framed, width, height, 3 * radius, pixels);
        stretchAndInvert(pixels, width, height);
        double factor = Math.min(
                Math.min(MOST_ENLARGEMENT, (double) BEST_LINE_HEIGHT / lineHeight),
                Math.sqrt(MOST_PIXELS / width / height));
        return factor > 1.2 ? ink.enlarged(factor) : ink;
    }

    /** Letters cover less than half of any square around them, so its median is their background. */
    private static void differFromMedian(GreyPicture picture, int y, int radius, byte[] target) {
        byte[] pixels = picture.pixels();
        int width = picture.width();
        // A sample of the square's rows is enough.
        int rowStep = radius / 6 * width;
        int top = Math.max(0, y - radius) * width;
        int end = Math.min(picture.height(), y + radius + 1) * width;
        int[] counts = new int[256];
        int median = 0;
        int darker = 0;
        int total = 0;
        for (int x = -radius; x < width; x++) {
            for (int at = top + x + radius; x + radius < width && at < end; at += rowStep, total++) {
                int value = pixels[at] & 255;
                counts[value]++;
                darker += (value - median) >>> 31;
            }
            for (int at = top + x - radius - 1; x > radius && at < end; at += rowStep, total--) {
                int value = pixels[at] & 255;
                counts[value]--;
                darker -= (value - median) >>> 31;
            }
            while (darker > total / 2) {
                darker -= counts[--median];
            }
            while (darker + counts[median] <= total / 2) {
                darker += counts[median++];
            }
            if (x >= 0) {
                target[y * width + x] = (byte) Math.abs((pixels[y * width + x] & 255) - median);
            }
        }
    }

    /** Tesseract takes a box for an illustration, and does not read what is in it. */
    private static void eraseLongRuns(byte[] pixels, int first, int step, int length, int longest, byte[] target) {
        int start = 0;
        for (int at = 0; at <= length; at++) {
            if (at == length || (pixels[first + at * step] & 255) < FAINTEST) {
                for (int run = start; at - start > longest && run < at; run++) {
                    target[first + run * step] = 0;
                }
                start = at + 1;
            }
        }
    }

    private static void eraseTextures(byte[] pixels, int width, int height, int side, byte[] target) {
        for (int top = 0; top + side <= height; top += side / 2) {
            for (int left = 0; left + side <= width; left += side / 2) {
                int corner = top * width + left;
                if (!hasGap(pixels, corner, width, 1, side) && !hasGap(pixels, corner, 1, width, side)) {
                    for (int row = corner; row < corner + side * width; row += width) {
                        Arrays.fill(target, row, row + side, (byte) 0);
                    }
                }
            }
        }
    }

    /** Text has gaps between its lines or letters. Texture has none, and makes Tesseract misjudge the text beside it. */
    private static boolean hasGap(byte[] pixels, int corner, int lineStep, int step, int side) {
        for (int line = 0; line < side; line++) {
            int inked = 0;
            for (int at = 0; at < side; at++) {
                inked += (pixels[corner + line * lineStep + at * step] & 255) >= FAINTEST ? 1 : 0;
            }
            if (inked * 5 <= side) {
                return true;
            }
        }
        return false;
    }

    /** Makes grey text as black as its neighbours, since Tesseract has one threshold for the whole page. */
    private static void stretchAndInvert(byte[] pixels, int width, int height) {
        int columns = width / BLOCK + 3;
        int[] fullest = new int[columns * (height / BLOCK + 2)];
        Arrays.fill(fullest, LEAST_FULL_INK);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int block = y / BLOCK * columns + x / BLOCK + 1;
                fullest[block] = Math.max(fullest[block], pixels[y * width + x] & 255);
            }
        }
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int block = y / BLOCK * columns + x / BLOCK + 1;
                int full = Math.max(fullest[block], Math.max(fullest[block - 1], fullest[block + 1]));
                int ink = pixels[y * width + x] & 255;
                pixels[y * width + x] = (byte) (ink < FAINTEST / 2 ? 255 : 255 - ink * 255 / full);
            }
        }
    }
}
