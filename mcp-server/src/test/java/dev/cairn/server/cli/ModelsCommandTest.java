package dev.cairn.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.core.Json;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.model.store.ModelStore;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class ModelsCommandTest {
    @TempDir
    Path home;

    private ModelStore store() {
        return new ModelStore(DataDirectory.at(home), Map.of("HF_HUB_OFFLINE", "1"));
    }

    private String run(String... arguments) {
        StringWriter output = new StringWriter();
        new CommandLine(new ModelsCommand(DataDirectory.at(home), Map.of("HF_HUB_OFFLINE", "1")))
                .setOut(new PrintWriter(output))
                .setErr(new PrintWriter(output))
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    output.write(failure.getMessage());
                    return 1;
                })
                .execute(arguments);
        return output.toString();
    }

    @Test
    void listsTheBuiltInModelAndTheManifest() throws IOException {
        assertThat(run())
                .isEqualTo(run("list"))
                .containsPattern("all-minilm-l6-v2 +built in")
                .containsPattern("multilingual-minilm +available +480 MB");
        assertThat(Json.MAPPER.readTree(run("list", "--json")).path("models"))
                .hasSize(store().list().size() + 1);
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void checksEveryNameBeforeItDownloads() {
        assertThat(run("download", "multilingual-minilm", "nope")).startsWith("There is no model named `nope`");
        assertThat(run("download", "multilingual-minilm"))
                .contains("Downloading multilingual-minilm (480 MB, Apache-2.0)", "HF_HUB_OFFLINE");
        assertThat(run("download", "all-MiniLM-L6-v2")).contains("is built in");
    }

    @Test
    void useRecordsTheModelAndKeepsOtherSettings() throws IOException {
        Path config = Files.writeString(home.resolve("config.json"), """
                {"limits": {"maxCommits": 7}, "embedding": {"batchSize": 8, "model": "granite"}}""");

        assertThat(run("use", "all-MiniLM-L6-v2")).contains("is now the embedding model");
        assertThat(Json.MAPPER.readTree(config.toFile())).isEqualTo(Json.MAPPER.readTree("""
                {"limits": {"maxCommits": 7}, "embedding": {"batchSize": 8, "model": "all-minilm-l6-v2"}}"""));
    }

    @Test
    void useLeavesAServersSettingsAlone() throws IOException {
        String settings = "{\"embedding\": {\"provider\": \"ollama\", \"model\": \"nomic-embed-text\"}}";
        Path config = Files.writeString(home.resolve("config.json"), settings);

        assertThat(run("use", "all-MiniLM-L6-v2")).contains("chooses a model of ollama", "remove its `embedding`");
        assertThat(config).hasContent(settings);
    }

    @Test
    void useRecordsNothingUnlessTheModelIsThere() {
        assertThat(run("use", "whisper-tiny")).startsWith("There is no local embedding model named");
        assertThat(run("use", "multilingual-minilm")).contains("HF_HUB_OFFLINE");
        assertThat(home.resolve("config.json")).doesNotExist();
    }

    @Test
    void importNamesWhatIsMissing() {
        assertThat(run("import", "multilingual-minilm", home.toString())).contains("it has no config.json");
        assertThat(run("import", "--help")).contains("MODEL FOLDER");
    }
}
