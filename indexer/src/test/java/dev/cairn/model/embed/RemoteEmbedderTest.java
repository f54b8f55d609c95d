package dev.cairn.model.embed;

import static dev.cairn.projection.vectors.VectorFixture.lines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.Cancellation;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.model.embed.StandInEmbeddingServer.Request;
import dev.cairn.projection.vectors.VectorFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.assertj.core.util.Throwables;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RemoteEmbedderTest {
    private static final String KEY = "made-up-key-4711";

    @TempDir
    Path home;

    private StandInEmbeddingServer server;

    @BeforeEach
    void start() throws IOException {
        server = new StandInEmbeddingServer();
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private Embedders embedders(String section) throws IOException {
        DataDirectory data = DataDirectory.at(home);
        Files.writeString(data.configFile(), "{\"embedding\": {%s}}".formatted(section.replace('\'', '"')));
        return new Embedders(data, ConfigFile.of(data));
    }

    private Embedder acquire(String provider) throws IOException {
        return embedders("").acquire(server.variables(provider, KEY));
    }

    private static List<Embedder.Outcome> embed(Embedder embedder, List<String> texts) {
        return embedder.embedPassages(texts, 1, new Cancellation());
    }

    @ParameterizedTest
    @CsvSource({"ollama, /api/embed", "openai, /v1/embeddings"})
    void speaksHttp11AndScalesVectorsToUnitLength(String provider, String path) throws IOException {
        server.model = text -> new float[] {3, 4};
        Embedder embedder = acquire(provider);
        assertThat(server.requests).isEmpty();
        assertThat(embedder.embedQuery("configuração 😀")).containsExactly(0.6f, 0.8f);
        assertThat(server.requests)
                .containsExactly(new Request(path, List.of("configuração 😀"), "Bearer " + KEY, false));
        assertThat(embedder.modelId()).doesNotContain(KEY);
    }

    @ParameterizedTest
    @ValueSource(ints = {429, 500})
    void aBusyServerIsRetriedAndTheJobStaysOpen(int status) throws IOException {
        Embedder embedder = acquire("openai");
        try (VectorFixture folder = new VectorFixture(home, embedder, WriteGate.OPEN)) {
            folder.put("a.txt", lines("apple", 5));
            server.status = texts -> status;
            assertThatThrownBy(folder::catchUp)
                    .hasMessageContaining("HTTP " + status)
                    .hasMessageNotContaining(KEY);
            assertThat(server.requests).hasSizeBetween(3, 4);
            assertThat(folder.vectors().hasWork()).isTrue();
            assertThat(folder.vectors().problems()).isEmpty();

            AtomicInteger failures = new AtomicInteger(1);
            server.status = texts -> failures.getAndDecrement() > 0 ? status : 200;
            folder.catchUp();
            folder.assertAgrees(embedder);
        }
    }

    @Test
    void workAdvancesUnderARateLimitOfOneRequestAStep() throws IOException {
        Embedder embedder = acquire("openai");
        try (VectorFixture folder = new VectorFixture(home, embedder, WriteGate.OPEN)) {
            folder.put("a.txt", lines("apple", 40));
            AtomicInteger allowed = new AtomicInteger(1);
            server.status = texts -> allowed.getAndDecrement() > 0 ? 200 : 429;
            assertThatThrownBy(folder::catchUp).hasMessageContaining("HTTP 429");
            allowed.set(1);
            folder.catchUp();
            assertThat(folder.vectors().embedded()).isEqualTo(40);
        }
    }

    @Test
    void batchesShrinkAndOnlyTheChunkThatAlwaysFailsLacksAVector() throws IOException {
        server.status =
                texts -> texts.size() > 10 ? 413 : texts.stream().anyMatch(text -> text.contains("poison")) ? 500 : 200;
        Embedder embedder = acquire("ollama");
        try (VectorFixture folder = new VectorFixture(home, embedder, WriteGate.OPEN)) {
            folder.put("a.txt", lines("apple", 70));
            folder.put("b.txt", List.of("fine", "poison", "fine too"));
            folder.catchUp();
            assertThat(server.requests)
                    .filteredOn(request -> request.texts().size() > 10)
                    .hasSizeLessThan(4);
            folder.restart(embedder);
            assertThat(folder.vectors().nearest(embedder.embedQuery("fine"), 100, null))
                    .hasSize(72);
            assertThat(folder.vectors().verify()).isEmpty();
            assertThat(folder.vectors().problems()).singleElement().satisfies(problem -> {
                assertThat(problem.path()).isEqualTo("b.txt");
                assertThat(problem.reason()).contains("line 2", "HTTP 500").doesNotContain(KEY);
            });

            folder.put("b.txt", List.of("fine", "poison", "changed"));
            folder.catchUp();
            assertThat(folder.vectors().problems()).hasSize(1);
            folder.put("b.txt", List.of("fine", "cured"));
            folder.catchUp();
            assertThat(folder.vectors().problems()).isEmpty();
        }
    }

    @Test
    void aTextThatIsTooLongIsCutAndLeavesTheBatchSizeAlone() throws IOException {
        server.complaint = "input is too large to process";
        server.status = texts -> texts.stream().anyMatch(text -> text.length() > 600) ? 500 : 200;
        Embedder embedder = acquire("openai");
        assertThat(embed(embedder, List.of("short", "long ".repeat(400))))
                .allMatch(outcome -> outcome.vector() != null);
        server.requests.clear();
        embed(embedder, lines("apple", 32));
        assertThat(server.requests).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {StandInEmbeddingServer.SILENT, StandInEmbeddingServer.STALLED})
    void aServerThatNeverAnswersHoldsUpOneQueryAndNoCancellation(int status) throws IOException {
        server.status = texts -> status;
        Embedder embedder = embedders("'queryTimeoutMillis': 200").acquire(server.variables("ollama", ""));
        embedder.warmUp();
        assertThatThrownBy(() -> embedder.embedQuery("first")).hasMessageContaining("did not answer in time");
        assertThatThrownBy(() -> embedder.embedQuery("second")).hasMessageContaining("did not answer in time");
        assertThat(server.requests).noneMatch(request -> request.texts().contains("second"));

        Cancellation cancellation = new Cancellation();
        server.status = texts -> {
            if (texts.contains("passage")) {
                cancellation.cancel();
            }
            return status;
        };
        assertThatThrownBy(() -> embedder.embedPassages(List.of("passage"), 1, cancellation))
                .hasMessageContaining("cancelled");

        server.status = texts -> 200;
        embed(embedder, List.of("back again"));
        assertThat(embedder.embedQuery("third")).hasSize(16);
    }

    @ParameterizedTest
    @CsvSource({
        "ollama, 404, ollama pull tiny",
        "openai, 404, ends in /v1",
        "openai, 401, CAIRN_EMBED_API_KEY",
        "openai, 400, HTTP 400"
    })
    void aWrongSettingFailsTheWholeJobAndNamesTheRemedy(String provider, int status, String remedy) throws IOException {
        server.status = texts -> status;
        Embedder embedder = acquire(provider);
        assertThatThrownBy(() -> embed(embedder, lines("apple", 20)))
                .hasMessageContaining(remedy)
                .satisfies(
                        failure -> assertThat(Throwables.getStackTrace(failure)).doesNotContain(KEY));
        assertThat(server.requests).hasSizeLessThan(3);
    }

    @Test
    void wrongVectorsAreNeverAccepted() throws IOException {
        Embedder embedder = acquire("openai");
        embedder.embedQuery("first");
        server.model = text -> new float[] {1, 2};
        assertThatThrownBy(() -> embed(embedder, List.of("a"))).hasMessageContaining("2 dimensions after one of 16");
        server.model = text -> new float[16];
        assertThatThrownBy(() -> embed(embedder, List.of("a"))).hasMessageContaining("all zeros");
        server.model = text -> null;
        assertThatThrownBy(() -> embed(embedder, List.of("a"))).hasMessageContaining("0 vectors for 1 texts");
    }

    @Test
    void aKeyIsUsedOnlyWhileItsFrontIsThere() throws IOException {
        Embedders embedders = embedders("");
        Embedder first = embedders.acquire(server.variables("openai", "one"));
        Embedder second = embedders.acquire(server.variables("openai", "two"));
        embed(first, List.of("a"));
        first.close();
        first.close();
        embed(first, List.of("b"));
        second.close();
        assertThat(first.isActive()).isFalse();
        assertThatThrownBy(() -> embed(first, List.of("c"))).hasMessageContaining("paused");
        embedders.acquire(server.variables("openai", ""));
        embed(first, List.of("d"));
        assertThat(server.requests).extracting(Request::authorization).containsExactly("Bearer one", "Bearer two", "");
    }

    @Test
    void variablesOverrideTheFileWhoseKeyStaysWithItsServer() throws IOException {
        Embedders embedders =
                embedders("'provider': 'openai', 'url': '%s/v1', 'model': 'm', 'apiKey': 'filed', 'queryPrefix': 'q: '"
                        .formatted(server.url()));
        embedders.acquire(Map.of("CAIRN_EMBED_URL", " ")).embedQuery("a");
        embedders
                .acquire(Map.of("CAIRN_EMBED_URL", server.url() + "/other", "CAIRN_EMBED_MODEL", "n"))
                .embedQuery("b");
        assertThat(server.requests)
                .containsExactly(
                        new Request("/v1/embeddings", List.of("q: a"), "Bearer filed", false),
                        new Request("/other/embeddings", List.of("b"), "", false));
        assertThat(embedders.acquire(Map.of("CAIRN_EMBED_PROVIDER", "Local")).modelId())
                .isEqualTo(Embedders.BUILT_IN);
    }

    @ParameterizedTest
    @CsvSource({
        "PROVIDER, olama, 'local, ollama, openai'",
        "PROVIDER, '', no provider",
        "MODEL, '', CAIRN_EMBED_MODEL",
        "URL, localhost:1, CAIRN_EMBED_URL",
        "URL, http://me:hidden@127.0.0.1:1, CAIRN_EMBED_API_KEY",
        "API_KEY, hidden key, a space"
    })
    void aWrongVariableIsNamed(String name, String value, String message) {
        Map<String, String> variables = new HashMap<>(server.variables("ollama", ""));
        variables.put("CAIRN_EMBED_" + name, value);
        assertThatThrownBy(() -> embedders("").acquire(variables))
                .hasMessageContaining(message)
                .hasMessageNotContaining("hidden");
    }
}
