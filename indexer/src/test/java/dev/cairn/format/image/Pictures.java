package dev.cairn.format.image;

import dev.cairn.format.pdf.Pdfs;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;

/** Makes pictures for tests, without a system font. */
final class Pictures {
    private Pictures() {}

    /** In letters of 13 pixels. */
    static BufferedImage screenshot(Color ink, Color paper, String... lines) throws IOException {
        BufferedImage picture = new BufferedImage(
                420, 90, paper.getAlpha() == 0 ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        try (PDDocument page = Loader.loadPDF(Pdfs.ofPages(List.of(lines)))) {
            BufferedImage black = new PDFRenderer(page).renderImage(0, 13 / 11f, ImageType.RGB);
            for (int at = 0; at < 420 * 90; at++) {
                int light = black.getRGB(70 + at % 420, 60 + at / 420) & 255;
                int colour = 0;
                for (int shift = 0; shift < 32; shift += 8) {
                    int mixed = ((ink.getRGB() >>> shift) & 255) * (255 - light)
                            + ((paper.getRGB() >>> shift) & 255) * light;
                    colour |= (mixed / 255) << shift;
                }
                picture.setRGB(at % 420, at / 420, colour);
            }
        }
        return picture;
    }

    /** A sky above gravel. */
    static BufferedImage photograph(int seed) {
        Random random = new Random(seed);
        BufferedImage picture = new BufferedImage(320, 240, BufferedImage.TYPE_INT_RGB);
        for (int at = 0; at < 320 * 240; at++) {
            int y = at / 320;
            picture.setRGB(at % 320, y, (y < 100 ? 120 + y : random.nextInt(256)) * 0x010101);
        }
        return picture;
    }

    static byte[] saved(BufferedImage picture, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        if (!ImageIO.write(picture, format, bytes)) {
            throw new IOException("No writer for " + format);
        }
        return bytes.toByteArray();
    }
}
