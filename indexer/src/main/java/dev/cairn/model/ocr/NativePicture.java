package dev.cairn.model.ocr;

import dev.cairn.core.config.DataDirectory;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.util.Arrays;
import org.bytedeco.leptonica.PIX;
import org.bytedeco.leptonica.global.leptonica;

/** A picture that Java cannot decode and Tesseract's Leptonica can: WebP, or JPEG in CMYK. */
public final class NativePicture {
    private final byte[] bytes;
    private final int[] width = new int[1];
    private final int[] height = new int[1];

    /** Reads the header only. */
    public NativePicture(DataDirectory data, byte[] bytes) throws IOException {
        this.bytes = bytes;
        int[] unused = new int[1];
        if (Natives.load(
                        data,
                        () -> leptonica.pixReadHeaderMem(
                                bytes, bytes.length, unused, width, height, unused, unused, unused))
                != 0) {
            throw new IOException("its header is invalid");
        }
    }

    public int width() {
        return width[0];
    }

    public int height() {
        return height[0];
    }

    public BufferedImage decode() throws IOException {
        try (PIX decoded = leptonica.pixReadMem(bytes, bytes.length)) {
            if (decoded == null || decoded.d() != 32) {
                throw new IOException("its pixels are cut off or invalid");
            }
            BufferedImage picture = new BufferedImage(
                    decoded.w(),
                    decoded.h(),
                    decoded.spp() == 4 ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
            int[] pixels = ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
            decoded.data().get(pixels);
            // Leptonica has the alpha last.
            Arrays.setAll(pixels, at -> Integer.rotateRight(pixels[at], 8));
            return picture;
        }
    }
}
