package dev.cairn.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.FixtureCatalog;
import dev.cairn.core.WriteGate;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.link.generic.LinkFixture;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DecodedFilesTest {
    private final DecodedFiles first = new DecodedFiles();
    private Catalog catalog;

    @BeforeEach
    void open(@TempDir Path stores) {
        catalog = new Catalog(stores, WriteGate.OPEN);
        put("int peel(void);\n");
    }

    @AfterEach
    void close() {
        catalog.close();
    }

    @Test
    void theNextRoundHasTheSameFacts() {
        Facts decoded = factsIn(first);

        assertThat(factsIn(first.nextRound())).isSameAs(decoded);
    }

    @Test
    void whatARoundDoesNotAskForIsDropped() {
        Facts decoded = factsIn(first);

        assertThat(factsIn(first.nextRound().nextRound())).isNotSameAs(decoded);
    }

    @Test
    void anEditedFileIsDecodedAgain() {
        factsIn(first);
        put("int slice(void);\n");

        assertThat(factsIn(first.nextRound()).symbols())
                .extracting(Declared::name)
                .containsExactly("slice");
    }

    private void put(String text) {
        FixtureCatalog.put(catalog, LinkFixture.FORMAT, "fruit.h", text);
    }

    private Facts factsIn(DecodedFiles round) {
        return catalog.query(snapshot -> round.facts(snapshot.file("fruit.h").orElseThrow(), snapshot));
    }
}
