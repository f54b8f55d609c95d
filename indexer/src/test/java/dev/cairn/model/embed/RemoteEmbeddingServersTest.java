package dev.cairn.model.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.Cancellation;
import dev.cairn.catalog.Chunk;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.projection.vectors.Neighbour;
import dev.cairn.projection.vectors.VectorFixture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real Ollama and llama.cpp servers, each serving the built-in model as a GGUF file. .ci/steps/providers.sh starts them. */
@Tag("wide")
class RemoteEmbeddingServersTest {
    private static final List<String> LINES = List.of(
            "Retry a failed network request after a growing delay",
            "Parse the date and time zone of a calendar entry",
            "Draw a red circle on the canvas",
            "a, b. ".repeat(300));

    @TempDir
    Path home;

    @Test
    void ollama() throws IOException {
        check("ollama", variable("CAIRN_TEST_OLLAMA_URL"), variable("CAIRN_TEST_OLLAMA_EMBED_MODEL"));
    }

    @Test
    void llamaCpp() throws IOException {
        check("openai", variable("CAIRN_TEST_LLAMA_EMBED_URL"), "minilm");
    }

    @Test
    void ollamaWithoutTheModelSaysHowToGetIt() {
        try (Embedders embedders = embedders()) {
            Embedder absent = embedders.acquire(variables("ollama", variable("CAIRN_TEST_OLLAMA_URL"), "absent"));
            assertThatThrownBy(() -> absent.embedQuery("anything")).hasMessageContaining("ollama pull absent");
        }
    }

    private void check(String provider, String url, String model) throws IOException {
        try (Embedders embedders = embedders();
                Embedder remote = embedders.acquire(variables(provider, url, model));
                VectorFixture folder = new VectorFixture(home, remote, WriteGate.OPEN)) {
            List<Chunk> chunks = folder.put("notes.txt", LINES);
            folder.put("more.txt", VectorFixture.lines("filler", 40));
            folder.catchUp();
            assertThat(folder.vectors().problems()).isEmpty();
            assertThat(folder.vectors().nearest(remote.embedQuery("exponential backoff for HTTP calls"), 1, null))
                    .extracting(Neighbour::chunkId)
                    .containsExactly(chunks.get(0).id());
            float[] builtIn = embedders.acquire(Map.of()).embedQuery(LINES.get(1));
            assertThat(UnitVectors.dot(builtIn, remote.embedQuery(LINES.get(1))))
                    .isGreaterThan(0.97);
            assertThat(remote.embedPassages(LINES, 1, new Cancellation()))
                    .allMatch(outcome -> outcome.vector() != null);
        }
    }

    private Embedders embedders() {
        DataDirectory data = DataDirectory.at(home);
        return new Embedders(data, ConfigFile.of(data));
    }

    private static Map<String, String> variables(String provider, String url, String model) {
        return Map.of("CAIRN_EMBED_PROVIDER", provider, "CAIRN_EMBED_URL", url, "CAIRN_EMBED_MODEL", model);
    }

    private static String variable(String name) {
        return Objects.requireNonNull(System.getenv(name), name + " is not set");
    }
}
