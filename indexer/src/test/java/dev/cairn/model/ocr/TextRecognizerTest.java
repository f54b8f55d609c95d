package dev.cairn.model.ocr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.format.pdf.Pdfs;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.pdfbox.rendering.ImageType;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextRecognizerTest {
    @TempDir
    Path home;

    @Test
    void namesTheRemedyForMissingData() {
        assertThatThrownBy(() -> TextRecognizer.open(DataDirectory.at(home), "zzz", new Cancellation()))
                .isInstanceOf(CairnException.class)
                .hasMessageContaining("put zzz.traineddata in " + home);
    }

    @Test
    @Tag("wide")
    void namesTheRemedyForCorruptData() throws IOException {
        Files.writeString(
                Files.createDirectories(home.resolve("models/tessdata")).resolve("zzz.traineddata"),
                "<html>Not found</html>");
        assertThatThrownBy(() -> TextRecognizer.open(DataDirectory.at(home), "zzz", new Cancellation()))
                .hasMessageContaining("Install that data again");
    }

    @Test
    @Tag("wide")
    void readsLinesOfGreyAndColourPictures() throws IOException {
        byte[] page = Pdfs.ofPages(List.of("Quarterly revenue grew", "Shipping resumes on Monday"));
        try (TextRecognizer recognizer = TextRecognizer.open(DataDirectory.at(home), "eng", new Cancellation())) {
            for (int channels : List.of(1, 3)) {
                BufferedImage picture = Pdfs.render(page, channels == 1 ? ImageType.GRAY : ImageType.BGR);
                byte[] pixels = ((DataBufferByte) picture.getRaster().getDataBuffer()).getData();
                List<TextLine> lines = recognizer.read(pixels, picture.getWidth(), picture.getHeight(), channels);
                assertThat(lines)
                        .extracting(TextLine::text)
                        .containsExactly("Quarterly revenue grew", "Shipping resumes on Monday");
                assertThat(lines).allMatch(line -> line.confidence() > 0.7 && line.confidence() <= 1);
            }
            assertThat(recognizer.read(new byte[100 * 100], 100, 100, 1)).isEmpty();
        }
    }
}
