package dev.cairn.format.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.Resources;
import dev.cairn.format.document.Documents;
import dev.cairn.format.pdf.Pdfs;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureTypeTest {
    private static final String WORDS = "Connection refused by the billing service";
    private static final String NO_DATA = "{\"documents\": {\"ocrLanguages\": \"zzz\"}}";

    @TempDir
    Path home;

    private Documents.Read read(byte[] picture, String config) {
        return new Documents(home, config).read("a.PNG", picture);
    }

    private String read(BufferedImage picture, String format) throws IOException {
        Documents.Read read = read(Pictures.saved(picture, format), "{}");
        assertThat(read.problems()).isEmpty();
        return read.text().text().strip();
    }

    private static BufferedImage plain(String words) throws IOException {
        return Pictures.screenshot(Color.BLACK, Color.WHITE, words);
    }

    @Test
    void iconsAndPhotographsNeedNoOcrAndHaveNoPassage() throws IOException {
        for (BufferedImage picture : List.of(plain(WORDS).getSubimage(0, 0, 64, 64), Pictures.photograph(1))) {
            Documents.Read read = read(Pictures.saved(picture, "jpeg"), NO_DATA);
            assertThat(read.extraction().passages()).isEmpty();
            assertThat(read.problems()).isEmpty();
        }
        assertThatThrownBy(() -> read(Pictures.saved(plain(WORDS), "png"), NO_DATA))
                .hasMessageContainingAll("needs OCR", "zzz.traineddata");
    }

    @Test
    void namesWhatIsWrongWithAFile() throws IOException {
        for (String format : List.of("png", "gif", "bmp", "tiff")) {
            byte[] whole = Pictures.saved(Pictures.photograph(1), format);
            assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length / 2), NO_DATA), format)
                    .hasMessageContaining("truncated");
        }
        byte[] jpeg = Pictures.saved(Pictures.photograph(1), "jpeg");
        assertThat(read(Arrays.copyOf(jpeg, jpeg.length / 2), NO_DATA).problems())
                .singleElement()
                .asString()
                .contains("JPEG file is truncated");
        assertThatThrownBy(() -> read(Arrays.copyOf(jpeg, 100), NO_DATA)).hasMessageContaining("truncated");
        assertThatThrownBy(() -> read("<html>404</html>".getBytes(StandardCharsets.UTF_8), NO_DATA))
                .hasMessageContaining("despite its name: it is HTML");
        byte[] bomb = Pictures.saved(Pictures.photograph(1), "png");
        ByteBuffer.wrap(bomb).putInt(16, 40_000).putInt(20, 40_000);
        assertThatThrownBy(() -> read(bomb, NO_DATA)).hasMessageContaining("40,000 by 40,000 pixels");
    }

    @Test
    @Tag("wide")
    void readsSmallTextInAnyFormatColourAndTurn() throws IOException {
        for (String format : List.of("png", "jpeg", "gif", "bmp")) {
            assertThat(read(plain(WORDS), format)).as(format).isEqualTo(WORDS);
        }
        for (Color ink : List.of(Color.BLACK, Color.WHITE)) {
            assertThat(read(Pictures.screenshot(ink, new Color(ink.getRGB() & 0xFFFFFF, true), WORDS), "png"))
                    .isEqualTo(WORDS);
        }
        for (int quarters = 1; quarters < 4; quarters++) {
            assertThat(read(Pdfs.turned(plain(WORDS), quarters), "jpeg")).isEqualTo(WORDS);
        }
    }

    @Test
    @Tag("wide")
    void readsDarkAndLightPanelsAndBoxedLabelsInOnePicture() throws IOException {
        BufferedImage window = new BufferedImage(420, 420, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = window.createGraphics();
        canvas.drawImage(Pictures.screenshot(Color.LIGHT_GRAY, new Color(0x1E1E1E), WORDS), 0, 0, null);
        canvas.drawImage(Pictures.screenshot(Color.GRAY, Color.WHITE, "Message queue"), 0, 90, null);
        canvas.drawImage(Pictures.photograph(1), 0, 180, 420, 240, null);
        canvas.setColor(Color.BLACK);
        canvas.drawRect(3, 94, 130, 40);
        assertThat(read(window, "png").lines())
                .hasSize(2)
                .contains(WORDS)
                .anyMatch(line -> line.contains("Message queue"));
    }

    @Test
    @Tag("wide")
    void citesThePageOfATiff() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("tiff").next();
        try (ImageOutputStream output = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(output);
            writer.prepareWriteSequence(null);
            for (BufferedImage page : List.of(plain(WORDS), Pictures.photograph(1), plain("Invoices are due"))) {
                writer.writeToSequence(new IIOImage(page, null, null), null);
            }
            writer.endWriteSequence();
        }
        assertThat(read(bytes.toByteArray(), "{}").pagesHolding("Invoices are due"))
                .containsExactly(3);
        assertThat(read(bytes.toByteArray(), "{\"documents\": {\"maxOcrPages\": 2}}")
                        .problems())
                .singleElement()
                .asString()
                .contains("documents.maxOcrPages");
    }

    @Test
    @Tag("wide")
    void readsWebP() throws IOException {
        byte[] webp = Resources.toByteArray(Resources.getResource(getClass(), "checkout.webp"));
        assertThat(read(webp, "{}").text().text()).isEqualTo("Checkout\n");
        assertThatThrownBy(() -> read(Arrays.copyOf(webp, webp.length / 2), "{}"))
                .hasMessageContaining("WebP file is truncated");
    }
}
