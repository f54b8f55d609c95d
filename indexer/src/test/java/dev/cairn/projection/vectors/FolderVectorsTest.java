package dev.cairn.projection.vectors;

import static dev.cairn.projection.vectors.VectorFixture.lines;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.LinkType;
import dev.cairn.api.Progress;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.LinkState;
import dev.cairn.core.Json;
import dev.cairn.core.WriteGate;
import dev.cairn.model.embed.Embedder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FolderVectorsTest {
    private static final Embedder MODEL = new WordEmbedder("words", 32);

    @TempDir
    Path home;

    private VectorFixture folder;

    @BeforeEach
    void indexTwoFiles() throws IOException {
        folder = new VectorFixture(home, MODEL, WriteGate.OPEN);
        folder.put("a.txt", lines("apple", 6));
        folder.put("b.txt", lines("birch", 4));
        folder.catchUp();
    }

    @AfterEach
    void close() {
        folder.close();
    }

    @Test
    void anEditEmbedsOnlyWhatChanged() {
        assertThat(folder.vectors().embedded()).isEqualTo(10);
        assertThat(folder.vectors().progress()).isEqualTo(new Progress("vectors", 10, 10));
        folder.put("b.txt", List.of(lines("birch", 1).get(0), "something new"));
        folder.delete("a.txt");
        assertThat(folder.vectors().hasWork()).isTrue();
        folder.catchUp();
        assertThat(folder.vectors().embedded()).isEqualTo(11);
        folder.assertAgrees(MODEL);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theMostUsedFileIsEmbeddedFirstAndNoneTwice(boolean restarts) {
        Chunk test = folder.put("tests/first_test.txt", lines("tulip", 130)).get(0);
        Chunk caller = folder.put("caller.txt", lines("cedar", 130)).get(0);
        Chunk used = folder.put("used.txt", lines("umber", 130)).get(0);
        Edge call = new Edge(caller.id(), used.id(), LinkType.CALLS, Resolution.RESOLVED, 1);
        folder.catalog.write(writer -> writer.setEdges(caller.fileId(), List.of(call), new long[0], LinkState.FINAL));

        folder.vectors().step(new Cancellation());

        assertThat(folder.vectors().nearest(MODEL.embedQuery("umber"), 500, null).stream()
                        .map(hit -> ChunkIds.fileOf(hit.chunkId())))
                .contains(used.fileId())
                .doesNotContain(caller.fileId(), test.fileId());
        if (restarts) {
            folder.restart(MODEL);
        }
        folder.catchUp();
        assertThat(folder.vectors().embedded()).isEqualTo(restarts ? 260 : 400);
        folder.assertAgrees(MODEL);
    }

    @Test
    void aRestartARebuildAndASecondWorktreeEmbedNothing() throws IOException {
        folder.restart(MODEL);
        folder.assertAgrees(MODEL);
        folder.vectors().reset();
        folder.catchUp();
        folder.assertAgrees(MODEL);
        assertThat(folder.vectors().embedded()).isZero();
        try (VectorFixture worktree = new VectorFixture(home, MODEL, WriteGate.OPEN)) {
            worktree.put("a.txt", lines("apple", 6));
            worktree.catchUp();
            worktree.assertAgrees(MODEL);
            assertThat(worktree.vectors().embedded()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({"other, 32", "other, 16"})
    void anotherModelGetsItsOwnVectors(String id, int dimension) {
        Embedder other = new WordEmbedder(id, dimension);
        folder.restart(other);
        assertThat(folder.vectors().nearest(other.embedQuery("apple"), 5, null)).isEmpty();
        folder.catchUp();
        folder.assertAgrees(other);
        folder.restart(MODEL);
        folder.assertAgrees(MODEL);
    }

    @Test
    void aNameThatNowStandsForAModelOfAnotherDimensionStartsAnew() {
        Embedder swapped = new WordEmbedder("words", 16);
        folder.restart(swapped);
        folder.put("c.txt", lines("cedar", 2));
        folder.catchUp();
        folder.assertAgrees(swapped);
        folder.restart(MODEL);
        assertThat(folder.vectors().nearest(MODEL.embedQuery("apple"), 5, null)).isEmpty();
        folder.catchUp();
        folder.assertAgrees(MODEL);
    }

    @Test
    void aLargeTableIsIndexedFilteredAndKeptSmall() throws IOException {
        folder.put("huge.txt", lines("huge", TableMaintenance.INDEX_FROM_ROWS));
        Set<Integer> small = new HashSet<>();
        for (int i = 0; i < 300; i++) {
            small.add(folder.put("small" + i, lines("small" + i, 1)).get(0).fileId());
        }
        folder.catchUp();
        Path table = folder.vectors().tableDirectory();
        assertThat(table.resolve("_indices")).isNotEmptyDirectory();
        long fresh = FileUtils.sizeOf(table.toFile());
        for (int edit = 0; edit < 12; edit++) {
            folder.put("b.txt", lines("edit" + edit, 100));
            folder.catchUp();
        }
        folder.assertAgrees(MODEL);
        assertThat(FileUtils.sizeOf(table.toFile())).isLessThan(fresh * 5 / 4);
        for (Set<Integer> files : List.of(small, Set.of(small.iterator().next()))) {
            assertThat(folder.vectors().nearest(MODEL.embedQuery("huge"), 20, files))
                    .hasSize(Math.min(20, files.size()))
                    .allMatch(hit -> files.contains(ChunkIds.fileOf(hit.chunkId())));
        }
        folder.delete("huge.txt");
        folder.catchUp();
        folder.assertAgrees(MODEL);
        assertThat(FileUtils.sizeOf(table.toFile())).isLessThan(fresh / 4);
    }

    @ParameterizedTest
    @CsvSource({
        "lance, delete",
        "lance, flip",
        "lance, truncate",
        "manifest, delete",
        "manifest, flip",
        "checkpoint.json, delete",
        "checkpoint.json, truncate"
    })
    void damageWhileStoppedIsRepaired(String suffix, String harm) throws IOException {
        folder.stop();
        harm(suffix, harm);
        folder.restart(MODEL);
        folder.vectors().warmUp();
        assertThat(folder.vectors().hasWork()).isTrue();
        folder.catchUp();
        folder.assertAgrees(MODEL);
    }

    @Test
    void damageThatAQueryFindsIsRepaired() throws IOException {
        harm("lance", "truncate");
        assertThat(folder.vectors().verify()).singleElement().asString().contains("damaged");
        assertThat(folder.vectors().nearest(MODEL.embedQuery("apple"), 5, null)).isEmpty();
        folder.catchUp();
        folder.assertAgrees(MODEL);
    }

    @Test
    void aFolderThatIsDeletedWhileInUseIsMadeAgain() throws IOException {
        FileUtils.deleteDirectory(folder.stores.resolve("vectors").toFile());
        folder.put("c.txt", lines("cedar", 2));
        folder.catchUp();
        folder.assertAgrees(MODEL);
    }

    @Test
    void aRebuildEndsThoughTombstonesWerePurged() {
        for (int i = 0; i < 6; i++) {
            folder.put("file" + i, lines("topic" + i, 150));
        }
        folder.delete("a.txt");
        folder.catalog.write(writer -> writer.purge(Long.MAX_VALUE));
        folder.catchUp();
        folder.assertAgrees(MODEL);
    }

    @Test
    void theDoctorFindsRowsOfAnOlderTextAndANewVersionReplacesThem() throws IOException {
        folder.put("a.txt", lines("changed", 3));
        folder.stop();
        Path file = folder.vectors().tableDirectory().resolveSibling("checkpoint.json");
        ObjectNode saved = (ObjectNode) Json.MAPPER.readTree(file.toFile());
        saved.withObject("/checkpoint/position")
                .put("sequence", folder.catalog.position().sequence());
        Files.writeString(file, saved.toString());
        folder.restart(MODEL);
        assertThat(folder.vectors().verify())
                .contains("a.txt:1 has the vector of another text", "3 vectors belong to no chunk");

        saved.withObject("/checkpoint").put("text_version", EmbeddedText.VERSION - 1);
        Files.writeString(file, saved.toString());
        folder.restart(MODEL);
        assertThat(folder.vectors().nearest(MODEL.embedQuery("apple"), 20, null))
                .hasSize(10);
        folder.catchUp();
        folder.assertAgrees(MODEL);
    }

    @Test
    void queriesSeeWholeVersionsWhileTheTableIsWritten() {
        AtomicBoolean writing = new AtomicBoolean(true);
        CompletableFuture<Void> queries = CompletableFuture.runAsync(() -> {
            while (writing.get()) {
                assertThat(folder.vectors().nearest(MODEL.embedQuery("apple"), 50, null))
                        .hasSize(10);
            }
        });
        for (int edit = 0; edit < 15; edit++) {
            folder.put("a.txt", lines("edit" + edit, 6));
            folder.catchUp();
        }
        writing.set(false);
        queries.join();
    }

    @Test
    void failingAnyWriteLosesNothing() throws IOException {
        boolean failed = true;
        for (int nth = 1; failed; nth++) {
            AtomicInteger left = new AtomicInteger(nth);
            WriteGate gate = store -> {
                if (left.decrementAndGet() == 0) {
                    throw new IOException("No space left on device");
                }
            };
            try (VectorFixture run = new VectorFixture(home.resolve("run" + nth), MODEL, gate)) {
                for (String topic : List.of("first", "second")) {
                    run.put("a.txt", lines(topic, 3));
                    try {
                        run.catchUp();
                    } catch (CairnException e) {
                        assertThat(e).hasMessageContainingAll("No space left", "nothing was lost");
                        if (nth % 2 == 0) {
                            run.restart(MODEL);
                        }
                        run.catchUp();
                    }
                    run.assertAgrees(MODEL);
                }
            }
            failed = left.get() <= 0;
            assertThat(failed || nth > 6).isTrue();
        }
    }

    private void harm(String suffix, String harm) throws IOException {
        for (File file : FileUtils.listFiles(folder.stores.resolve("vectors").toFile(), null, true)) {
            if (file.getName().endsWith(suffix)) {
                byte[] bytes = Files.readAllBytes(file.toPath());
                bytes[bytes.length / 3] ^= 0x55;
                Files.write(file.toPath(), harm.equals("flip") ? bytes : Arrays.copyOf(bytes, 20));
                if (harm.equals("delete")) {
                    Files.delete(file.toPath());
                }
            }
        }
    }
}
