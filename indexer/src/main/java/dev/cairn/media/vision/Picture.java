package dev.cairn.media.vision;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Rows of red, green and blue bytes, from the top. */
@SuppressWarnings("ArrayRecordComponent")
public record Picture(byte[] pixels, int width, int height) {
    /** The filters of the imaging library that the models were trained behind. */
    enum Filter {
        BILINEAR(1),
        BICUBIC(2);

        private final int reach;

        Filter(int reach) {
            this.reach = reach;
        }

        double weight(double distance) {
            double x = Math.abs(distance);
            if (this == BILINEAR) {
                return Math.max(0, 1 - x);
            }
            return x < 1 ? (1.5 * x - 2.5) * x * x + 1 : x < 2 ? -0.5 * (((x - 5) * x + 8) * x - 4) : 0;
        }
    }

    /** The image must have three bands of a byte each, as a decoded JPEG has. */
    static Picture of(BufferedImage image) {
        return new Picture(
                (byte[]) image.getRaster().getDataElements(0, 0, image.getWidth(), image.getHeight(), null),
                image.getWidth(),
                image.getHeight());
    }

    BufferedImage toImage() {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
        image.getRaster().setDataElements(0, 0, width, height, pixels);
        return image;
    }

    int at(int x, int y, int channel) {
        return pixels[(y * width + x) * 3 + channel] & 0xFF;
    }

    Picture cropped(int left, int top, int newWidth, int newHeight) {
        byte[] out = new byte[newWidth * newHeight * 3];
        for (int y = 0; y < newHeight; y++) {
            System.arraycopy(pixels, ((top + y) * width + left) * 3, out, y * newWidth * 3, newWidth * 3);
        }
        return new Picture(out, newWidth, newHeight);
    }

    Picture scaled(double factor, Filter filter) {
        return resized(
                Math.max(1, (int) Math.round(width * factor)), Math.max(1, (int) Math.round(height * factor)), filter);
    }

    Picture resized(int newWidth, int newHeight, Filter filter) {
        return newWidth == width && newHeight == height
                ? this
                : rowsToColumns(newWidth, filter).rowsToColumns(newHeight, filter);
    }

    /** Resamples each row and lays it down as a column, so that doing it twice resizes both ways. */
    private Picture rowsToColumns(int length, Filter filter) {
        byte[] out = new byte[length * height * 3];
        double step = (double) width / length;
        double spread = Math.max(1, step);
        for (int x = 0; x < length; x++) {
            double centre = (x + 0.5) * step;
            int first = Math.max(0, (int) (centre - filter.reach * spread + 0.5));
            int last = Math.min(width, (int) (centre + filter.reach * spread + 0.5));
            double[] weights = IntStream.range(first, last)
                    .mapToDouble(i -> filter.weight((i + 0.5 - centre) / spread))
                    .toArray();
            double total = Arrays.stream(weights).sum();
            for (int i = 0; i < height * 3; i++) {
                double sum = 0;
                for (int tap = 0; tap < weights.length; tap++) {
                    sum += weights[tap] * at(first + tap, i / 3, i % 3);
                }
                out[x * height * 3 + i] = (byte) Math.max(0, Math.min(255, Math.round(sum / total)));
            }
        }
        return new Picture(out, height, length);
    }

    /** The middle of the picture, one channel after another, scaled to 0..1 and then standardised. */
    float[] tensor(int cropWidth, int cropHeight, double[] mean, double[] deviation) {
        float[] values = new float[3 * cropWidth * cropHeight];
        int left = (width - cropWidth) / 2;
        int top = (height - cropHeight) / 2;
        int next = 0;
        for (int channel = 0; channel < 3; channel++) {
            for (int y = 0; y < cropHeight; y++) {
                for (int x = 0; x < cropWidth; x++) {
                    values[next++] =
                            (float) ((at(left + x, top + y, channel) / 255.0 - mean[channel]) / deviation[channel]);
                }
            }
        }
        return values;
    }
}
