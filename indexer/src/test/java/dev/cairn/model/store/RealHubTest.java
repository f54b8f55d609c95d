package dev.cairn.model.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Cancellation;
import dev.cairn.core.config.DataDirectory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The hub reports the checksum of a large file in one way, and of a small one in another. */
@Tag("wide")
class RealHubTest {
    @Test
    void unpinnedFilesAreVerifiedByWhatTheHubReports(@TempDir Path home) {
        List<ModelFile> files =
                List.of(new ModelFile("config.json", 0, null), new ModelFile("onnx/model_quantized.onnx", 0, null));
        Model model =
                new Model("minilm", "Xenova/all-MiniLM-L6-v2", "main", null, "Apache-2.0", "Tests", files, Map.of());
        Path folder = new ModelStore(DataDirectory.at(home), System.getenv(), List.of(model))
                .ensure("minilm", progress -> {}, new Cancellation());
        assertThat(folder.resolve("config.json")).content().contains("BertModel");
        assertThat(folder.resolve("onnx/model_quantized.onnx").toFile().length())
                .isGreaterThan(20_000_000);
    }
}
