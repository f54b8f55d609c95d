package dev.cairn.format.image;

import com.google.common.base.Throwables;
import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.format.document.Unreadable;
import dev.cairn.model.ocr.GreyPicture;
import dev.cairn.model.ocr.NativePicture;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Decodes a picture's pages to grey, in bounded memory. Of an animation, only the first frame is a page. */
final class PictureFile implements AutoCloseable {
    private static final long MOST_PIXELS = 150_000_000;
    private static final int MOST_STRIP_BYTES = 64 << 20;
    private static final int LONGEST_SIDE = 100_000;
    /** A larger picture is thinned out while it is decoded. */
    private static final double MOST_PIXELS_KEPT = 16e6;

    private static final int LARGEST_ICON = 128;
    private static final int LOWEST_TEXT = 10;

    private final DataDirectory data;
    private final byte[] bytes;
    private final Consumer<String> problems;
    private final @Nullable ImageReader reader;
    private final String format;
    private final ImageInputStream input;
    private boolean truncated;

    PictureFile(DataDirectory data, byte[] bytes, Consumer<String> problems) {
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        this.data = data;
        this.bytes = bytes;
        this.problems = problems;
        this.input = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes));
        Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
        if (readers.hasNext()) {
            reader = readers.next();
            format = reader.getOriginatingProvider()
                    .getFormatNames()[0]
                    .toUpperCase(Locale.ROOT)
                    .replaceFirst("^TIF$", "TIFF");
            reader.setInput(input, false, true);
            // JPEG's reader only warns, and makes up the rest.
            reader.addIIOReadWarningListener((source, warning) -> truncated |= warning.startsWith("Truncated"));
        } else if (Unreadable.start(bytes, 12).matches("(?s)RIFF....WEBP")) {
            reader = null;
            format = "WebP";
            truncated = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(4) > bytes.length;
        } else if (List.of("II+\0", "MM\0+").contains(Unreadable.start(bytes, 4))) {
            throw Unreadable.because("A BigTIFF file cannot be decoded. Save it as a plain TIFF or a PNG.");
        } else {
            throw Unreadable.mislabelled("picture", bytes);
        }
    }

    boolean hasPage(int index) {
        if (reader == null || !format.equals("TIFF")) {
            return index == 0;
        }
        try {
            return reader.getWidth(index) > 0;
        } catch (IndexOutOfBoundsException afterLastPage) {
            return false;
        } catch (IOException | RuntimeException e) {
            problems.accept("From page %d on, it was not read. %s"
                    .formatted(index + 1, failure(e).getMessage()));
            return false;
        }
    }

    /** Empty if it is too small to hold text, or if a page after the first cannot be read, which is a problem. */
    Optional<GreyPicture> page(int index) {
        try {
            Optional<GreyPicture> page =
                    reader == null || !hasDecoder(reader, index) ? decodeNatively() : decode(reader, index);
            if (truncated) {
                problems.accept(Unreadable.truncated(format).getMessage());
            }
            return page;
        } catch (IOException | RuntimeException e) {
            if (index == 0) {
                throw failure(e);
            }
            problems.accept(
                    "Page %d was not read. %s".formatted(index + 1, failure(e).getMessage()));
            return Optional.empty();
        }
    }

    /** Java 17 has none for JPEG in CMYK. */
    private boolean hasDecoder(ImageReader reader, int index) throws IOException {
        return !format.equals("JPEG") || reader.getImageTypes(index).hasNext();
    }

    private Optional<GreyPicture> decode(ImageReader reader, int index) throws IOException {
        int width = reader.getWidth(index);
        int height = reader.getHeight(index);
        if (!mayHoldText(width, height, MOST_PIXELS)) {
            return Optional.empty();
        }
        if (format.equals("TIFF") && stripBytes(reader, index) > MOST_STRIP_BYTES) {
            throw ErrorCode.LIMIT_EXCEEDED.failure(
                    "A strip of it unpacks to over %,d bytes. Save it as a PNG.", MOST_STRIP_BYTES);
        }
        int step = (int) Math.ceil(Math.sqrt((double) width * height / MOST_PIXELS_KEPT));
        ImageReadParam thinned = reader.getDefaultReadParam();
        thinned.setSourceSubsampling(step, step, 0, 0);
        return Optional.of(grey(reader.read(index, thinned)));
    }

    /** TIFF's reader unpacks each strip whole, and one may be the whole page. */
    private static double stripBytes(ImageReader reader, int index) throws IOException {
        return (double) Math.min(reader.getTileHeight(index), reader.getHeight(index))
                * reader.getTileWidth(index)
                * reader.getRawImageType(index).getColorModel().getPixelSize()
                / Byte.SIZE;
    }

    private Optional<GreyPicture> decodeNatively() throws IOException {
        if (reader == null && Unreadable.start(bytes, 64).contains("ANIM")) {
            throw Unreadable.because("An animated WebP file cannot be decoded. Save the frame that matters as a PNG.");
        }
        NativePicture picture = new NativePicture(data, bytes);
        return mayHoldText(picture.width(), picture.height(), MOST_PIXELS / 4)
                ? Optional.of(grey(picture.decode()))
                : Optional.empty();
    }

    private static boolean mayHoldText(int width, int height, long mostPixels) {
        if ((long) width * height > mostPixels || Math.max(width, height) > LONGEST_SIDE) {
            throw ErrorCode.LIMIT_EXCEEDED.failure(
                    "It has %,d by %,d pixels, and such a picture may have %,d, and %,d on a side. Save a smaller copy.",
                    width, height, mostPixels, LONGEST_SIDE);
        }
        return Math.max(width, height) > LARGEST_ICON && Math.min(width, height) >= LOWEST_TEXT;
    }

    private static GreyPicture grey(BufferedImage picture) {
        return GreyPicture.of(picture, picture.getColorModel().hasAlpha() ? backdrop(picture) : Color.WHITE);
    }

    /** The shade that hides the least of what borders on transparency, since letters may be light or dark. */
    private static Color backdrop(BufferedImage picture) {
        int[] borders = new int[256];
        int[] row = new int[picture.getWidth()];
        for (int y = 0; y < picture.getHeight(); y += 7) {
            picture.getRGB(0, y, row.length, 1, row, 0, row.length);
            for (int x = 1; x < row.length; x++) {
                // The sign is the alpha's highest bit.
                if (row[x] < 0 && row[x - 1] >= 0) {
                    Color colour = new Color(row[x]);
                    borders[(3 * colour.getRed() + 6 * colour.getGreen() + colour.getBlue()) / 10]++;
                }
            }
        }
        return Stream.of(Color.WHITE, Color.BLACK, Color.GRAY)
                .min(Comparator.comparingInt(shade -> IntStream.range(0, 256)
                        .filter(level -> Math.abs(level - shade.getRed()) < 80)
                        .map(level -> borders[level])
                        .sum()))
                .orElseThrow();
    }

    private CairnException failure(Exception cause) {
        if (cause instanceof CairnException known) {
            return known;
        }
        boolean ended = truncated
                || Uncheck.get(input::getStreamPosition) >= bytes.length
                || Throwables.getCausalChain(cause).stream().anyMatch(EOFException.class::isInstance);
        return ended ? Unreadable.truncated(format) : Unreadable.damaged(format, Throwables.getRootCause(cause));
    }

    @Override
    public void close() {
        if (reader != null) {
            reader.dispose();
        }
    }
}
