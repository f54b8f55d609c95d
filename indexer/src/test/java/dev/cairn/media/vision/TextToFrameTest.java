package dev.cairn.media.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cairn.core.Json;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.media.plan.Task;
import dev.cairn.model.weights.SiglipGraph;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares pre- and post-processing with that of transformers, on the random models that make_models.py writes. */
class TextToFrameTest {
    private static final Path MODELS =
            Path.of("src/test/resources/dev/cairn/media/vision").toAbsolutePath();
    private static final List<String> TEXTS = List.of("A red CAR", "the car in the zoo ".repeat(30));
    private static final int[][] SIZES = {{97, 61}, {45, 80}, {20, 17}};

    @TempDir
    static Path home;

    @BeforeAll
    static void convert() throws IOException {
        FileUtils.copyDirectory(MODELS.toFile(), home.resolve("models").toFile());
        Path siglip = home.resolve("models/siglip");
        SiglipGraph.write(siglip, siglip::resolve);
        Files.delete(siglip.resolve("model.safetensors"));
    }

    // SigLIP's weights are rounded to 8 bits.
    @ParameterizedTest
    @CsvSource({"clip, 0.002", "siglip, 0.015"})
    void framesGetTheReferenceVectors(String model, float error) {
        Path folder = home.resolve("models").resolve(model);
        try (FrameEmbedder embedder =
                new FrameEmbedder(DataDirectory.at(home), new Task.ModelFiles(model, folder.toString()), 1)) {
            for (int i = 0; i < SIZES.length; i++) {
                assertThat(embedder.embed(picture(SIZES[i][0], SIZES[i][1])))
                        .containsExactly(expected(folder, "vision", i), within(error));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"clip, 0.0001", "siglip, 0.015"})
    void descriptionsGetTheReferenceVectors(String model, float error) {
        Path folder = home.resolve("models").resolve(model);
        try (DescriptionEmbedder embedder = new DescriptionEmbedder(DataDirectory.at(home), folder)) {
            for (int i = 0; i < TEXTS.size(); i++) {
                assertThat(embedder.embed(TEXTS.get(i))).containsExactly(expected(folder, "text", i), within(error));
            }
        }
    }

    private static float[] expected(Path folder, String half, int number) {
        return Json.MAPPER.convertValue(
                VisionModels.readJson(folder.resolve("expected.json"))
                        .path(half)
                        .path(number),
                float[].class);
    }

    private static Picture picture(int width, int height) {
        byte[] pixels = new byte[width * height * 3];
        for (int i = 0; i < pixels.length; i++) {
            int x = i / 3 % width;
            int y = i / 3 / width;
            pixels[i] = (byte) (x * x + 7 * y * (i % 3 + 1) + 80 * (i % 3));
        }
        return new Picture(pixels, width, height);
    }
}
