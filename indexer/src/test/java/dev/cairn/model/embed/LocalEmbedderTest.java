package dev.cairn.model.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LocalEmbedderTest {
    private static final DataDirectory DATA =
            DataDirectory.at(Path.of("target/test-home").toAbsolutePath());
    private static Embedders embedders;
    private static Embedder model;

    @BeforeAll
    static void acquire() {
        embedders = new Embedders(DATA, ConfigFile.of(DATA));
        model = embedders.acquire(Map.of());
    }

    @AfterAll
    static void close() {
        embedders.close();
    }

    private static double similarity(String a, String b) {
        return UnitVectors.dot(model.embedQuery(a), model.embedQuery(b));
    }

    /** The example and its cosines are those of sentence-transformers' quick start, for the unquantised model. */
    @Test
    void agreesWithTheOriginalModel() {
        assertThat(similarity("The weather is lovely today.", "It's so sunny outside!"))
                .isBetween(0.63, 0.70);
        assertThat(similarity("The weather is lovely today.", "He drove to the stadium."))
                .isBetween(0.07, 0.14);
    }

    /** If this fails, the probes have changed, and the two figures in their file must follow. */
    @ParameterizedTest
    @EnumSource(Probes.class)
    void theProbesRecordThisModelsScale(Probes probes) {
        CosineScale measured = probes.scaleOf(
                probes.questions().stream().map(model::embedQuery).toList(),
                probes.passages(false).stream().map(model::embedQuery).toList());
        assertThat(measured.slope()).isBetween(0.97, 1.03);
        assertThat(measured.offset()).isBetween(-0.01, 0.01);
        assertThat(model.scale(probes).convert(-0.25f)).isEqualTo(-0.25f);
    }

    @Test
    void readsExactly256WordPieces() {
        assertThat(model.embedQuery("word ".repeat(253) + "cat"))
                .isNotEqualTo(model.embedQuery("word ".repeat(253) + "dog"));
        assertThat(model.embedQuery("word ".repeat(254) + "cat"))
                .isEqualTo(model.embedQuery("word ".repeat(254) + "dog"));
    }

    @Test
    void aVectorDependsOnItsTextAloneWhateverThatHolds() {
        List<String> texts =
                List.of("parse a date", "😀 中文 configuração", "nul \0 and half \uD83D", "\1\2", "x".repeat(1_000_000));
        List<Embedder.Outcome> outcomes = model.embedPassages(texts, 2, new Cancellation());
        for (int i = 0; i < texts.size(); i++) {
            assertThat(outcomes.get(i).vector())
                    .hasSize(384)
                    .isEqualTo(model.embedQuery(texts.get(i)))
                    .matches(UnitVectors::isSound);
        }
    }

    @Test
    void stopsWhenCancelled() {
        Cancellation cancellation = new Cancellation();
        cancellation.cancel();
        assertThatThrownBy(() -> model.embedPassages(List.of("a", "b"), 2, cancellation))
                .isInstanceOf(CairnException.class)
                .hasMessageContaining("cancelled");
    }

    @Test
    void aQueryNeverDownloads(@TempDir Path home) {
        DataDirectory empty = DataDirectory.at(home);
        try (Embedders fresh = new Embedders(empty, ConfigFile.of(empty));
                Embedder other = fresh.acquire(Map.of("CAIRN_EMBED_MODEL", "paraphrase-multilingual-MiniLM-L12-v2"))) {
            other.warmUp();
            assertThatThrownBy(() -> other.embedQuery("olá"))
                    .hasMessageContaining("cairn models download multilingual-minilm");
            assertThat(home).isEmptyDirectory();
        }
    }
}
