package dev.cairn.model.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import com.google.common.primitives.Floats;
import dev.cairn.api.CairnException;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.projection.vectors.WordEmbedder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CosineScalesTest {
    private static final Embedder WORDS = new WordEmbedder("words", 256);

    @TempDir
    Path home;

    private StandInEmbeddingServer server;

    @BeforeEach
    void start() throws IOException {
        server = new StandInEmbeddingServer();
        server.model = WORDS::embedQuery;
        Files.writeString(DataDirectory.at(home).configFile(), "{\"embedding\": {\"queryTimeoutMillis\": 20000}}");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aModelWhoseCosinesRunHighGivesTheSameOnceConverted() {
        float cosine = 0.1f;
        float plain = scaleInANewEngine().convert(cosine);
        // A part that all vectors share turns each cosine c into (c + 4) / 5.
        server.model = text -> Floats.concat(WORDS.embedQuery(text), new float[] {2});

        assertThat(scaleInANewEngine().convert((cosine + 4) / 5)).isCloseTo(plain, within(0.001f));
        assertThat(plain).isBetween(0.05f, 0.95f);
    }

    @Test
    void aModelIsMeasuredOnceUnlessItsFileIsDamaged() throws IOException {
        CosineScale first = scaleInANewEngine();
        server.requests.clear();
        assertThat(scaleInANewEngine()).isEqualTo(first);
        assertThat(server.requests).hasSize(1);

        for (File file : home.resolve("cache/cosine-scales").toFile().listFiles()) {
            Files.writeString(file.toPath(), "{\"slope\": 1");
        }
        assertThat(scaleInANewEngine()).isEqualTo(first);
    }

    @Test
    void aModelThatTellsNothingApartIsNeverSure() {
        server.model = text -> new float[] {1, 2};
        assertThat(scaleInANewEngine().convert(1)).isLessThan(0.05f);
    }

    @Test
    void questionsAndPassagesGetTheirOwnPrefixes() throws IOException {
        Files.writeString(DataDirectory.at(home).configFile(), """
                {"embedding": {"provider": "openai", "model": "tiny", "queryTimeoutMillis": 20000,
                               "queryPrefix": "q: ", "passagePrefix": "p: "}}""");
        scaleInANewEngine();
        assertThat(server.requests.stream().flatMap(request -> request.texts().stream()))
                .contains(
                        "q: " + Probes.CODE.questions().get(0),
                        "p: " + Probes.CODE.passages(false).get(0));
    }

    @Test
    void aFailedMeasurementIsNamedAndMadeAgain() {
        try (Embedders embedders = embedders();
                Embedder model = embedders.acquire(server.variables("openai", ""))) {
            server.status = texts -> 401;
            assertThatThrownBy(() -> model.scale(Probes.CODE))
                    .isInstanceOf(CairnException.class)
                    .hasMessageContaining("401");
            server.status = texts -> 200;
            assertThat(model.scale(Probes.CODE).slope()).isPositive();
        }
    }

    @Test
    void aSlowMeasurementGoesOnAfterAQueryHasGivenUp() {
        CompletableFuture<CosineScale> slow = new CompletableFuture<>();
        try (CosineScales scales = new CosineScales(DataDirectory.at(home))) {
            CompletableFuture<CosineScale> started = scales.start("slow", Probes.CODE, slow::join);
            assertThatThrownBy(() -> CosineScales.await(started, Duration.ofMillis(1)))
                    .hasMessageContaining("still being calibrated");
            slow.complete(new CosineScale(2, -1));
            await().until(started::isDone);
            assertThat(scales.start("slow", Probes.CODE, () -> CosineScale.IDENTITY))
                    .isCompletedWithValue(new CosineScale(2, -1));
        }
    }

    private Embedders embedders() {
        DataDirectory data = DataDirectory.at(home);
        return new Embedders(data, ConfigFile.of(data));
    }

    private CosineScale scaleInANewEngine() {
        try (Embedders embedders = embedders();
                Embedder model = embedders.acquire(server.variables("openai", ""))) {
            model.embedQuery("anything");
            return model.scale(Probes.CODE);
        }
    }
}
