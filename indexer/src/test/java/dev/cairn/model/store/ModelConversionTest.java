package dev.cairn.model.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.Cancellation;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.model.weights.SiglipGraph;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A model of which only converted files are kept, on the tiny SigLIP that make_models.py writes. */
class ModelConversionTest {
    private static final Path PUBLISHED = Path.of("src/test/resources/dev/cairn/media/vision/siglip");
    private static final List<String> CONVERTED = List.of("vision.onnx", "vision.weights", "text.onnx", "text.weights");

    @TempDir
    Path scratch;

    private Model model;

    @BeforeEach
    void pin() throws IOException {
        Path reference = Files.createDirectory(scratch.resolve("reference"));
        SiglipGraph.write(PUBLISHED, reference::resolve);
        model = model(pins(reference, CONVERTED));
    }

    private static Model model(List<ModelFile> converted) {
        List<ModelFile> files = pins(PUBLISHED, List.of("config.json", "tokenizer.json", "model.safetensors"));
        Model.Conversion conversion =
                new Model.Conversion("siglip", List.of("config.json", "model.safetensors"), converted);
        return new Model("tiny", "maker/tiny", "main", null, "MIT", "Tests", files, conversion, Map.of());
    }

    private static List<ModelFile> pins(Path folder, List<String> names) {
        return names.stream()
                .map(name -> {
                    byte[] bytes = Uncheck.apply(Files::readAllBytes, folder.resolve(name));
                    return new ModelFile(name, bytes.length, DigestUtils.sha256Hex(bytes));
                })
                .toList();
    }

    private ModelStore store(String home) {
        return new ModelStore(DataDirectory.at(scratch.resolve(home)), Map.of("HF_HUB_OFFLINE", "1"), List.of(model));
    }

    @Test
    void keepsOnlyWhatRunsAndHandsThatOn() throws IOException {
        Files.writeString(
                Files.createDirectories(scratch.resolve("one/models/tiny/onnx")).resolve("old.onnx"), "old");
        assertThat(store("one").bytesToDownload("tiny")).isEqualTo(model.bytes());

        Path folder = store("one").importFrom("tiny", PUBLISHED);

        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder(
                        ".lock", "tokenizer.json", "vision.onnx", "vision.weights", "text.onnx", "text.weights");
        assertThat(store("one").bytesToDownload("tiny")).isZero();
        assertThat(store("two").importFrom("tiny", folder).resolve("text.weights"))
                .hasSameBinaryContentAs(folder.resolve("text.weights"));
        assertThat(store("two").installed("tiny")).isPresent();
    }

    @Test
    void finishesAnInterruptedConversionWithoutTheNetwork() throws IOException {
        Path folder = scratch.resolve("home/models/tiny");
        FileUtils.copyDirectory(PUBLISHED.toFile(), folder.toFile());
        Files.writeString(folder.resolve("text.weights.part"), "half");
        assertThat(store("home").installed("tiny")).isEmpty();

        store("home").ensure("tiny", progress -> {}, new Cancellation());

        assertThat(store("home").damaged("tiny")).isEmpty();
        assertThat(folder.resolve("model.safetensors")).doesNotExist();
        Files.copy(PUBLISHED.resolve("model.safetensors"), folder.resolve("model.safetensors"));
        store("home").ensure("tiny", progress -> {}, new Cancellation());
        assertThat(folder.resolve("model.safetensors")).doesNotExist();
        Files.writeString(folder.resolve("text.weights"), "damaged");
        assertThat(store("home").damaged("tiny")).containsExactly(folder.resolve("text.weights"));
    }

    @Test
    void keepsTheDownloadIfTheResultIsNotThePinnedOne() {
        model = model(List.of(new ModelFile("text.onnx", 1, "0".repeat(64))));

        assertThatThrownBy(() -> store("home").importFrom("tiny", PUBLISHED))
                .hasMessageContainingAll("Cannot convert", "text.onnx");
        assertThat(store("home").installed("tiny")).isEmpty();
        assertThat(store("home").bytesToDownload("tiny")).isZero();
    }
}
