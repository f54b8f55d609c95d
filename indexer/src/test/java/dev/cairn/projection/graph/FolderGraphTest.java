package dev.cairn.projection.graph;

import static dev.cairn.api.GraphRequest.Relation.CALLERS;
import static dev.cairn.query.graph.GraphFixture.edges;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Cancellation;
import dev.cairn.api.GraphRequest;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.core.WriteGate;
import dev.cairn.query.graph.GraphFixture;
import dev.cairn.query.graph.ShopFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderGraphTest {
    private final AtomicInteger writesUntilFailure = new AtomicInteger(-1);
    private GraphFixture folder;

    @BeforeEach
    void fill(@TempDir Path temporary) throws IOException {
        folder = new GraphFixture(temporary, store -> {
            if (writesUntilFailure.getAndDecrement() == 0) {
                throw new IOException("No space left on device");
            }
        });
        ShopFixture.fill(folder);
    }

    @AfterEach
    void close() {
        folder.close();
    }

    @Test
    void aFileOutlivesARestart() throws IOException {
        folder.settle();

        assertThat(files()).hasSize(1);
        try (FolderGraph restarted =
                new FolderGraph(folder.stores, folder.catalog, GraphFixture.DATA, WriteGate.OPEN)) {
            assertThat(restarted.isCurrent()).isTrue();
            assertThat(restarted.verify()).isEmpty();
        }
    }

    @Test
    void catchingUpWaitsForNoLinksAndReplacesAFileOfAnOlderSchema() throws IOException {
        Path old = Files.createDirectories(folder.stores.resolve("graph")).resolve("v1-1-1-0.kuzu.gz");
        Files.writeString(old, "old");

        folder.graph.catchUp(new Cancellation());

        assertThat(folder.graph.isCurrent()).isTrue();
        assertThat(files()).hasSize(1).doesNotContain(old);
        assertThat(folder.graph.verify()).isEmpty();
    }

    @Test
    void aCopyHasNoneOfKuzusBytesAndBuildsItsOwn(@TempDir Path copy) throws IOException {
        folder.settle();
        folder.graph.copyTo(copy);

        assertThat(copy).isEmptyDirectory();
        try (FolderGraph copied = new FolderGraph(copy, folder.catalog, GraphFixture.DATA, WriteGate.OPEN)) {
            copied.catchUp(new Cancellation());
            assertThat(copied.isCurrent()).isTrue();
            assertThat(copied.verify()).isEmpty();
        }
    }

    @Test
    void onlyAPathNeedsKuzu() {
        assertThat(folder.expand("Log.write", CALLERS, 3).edges()).hasSize(5);
        assertThat(folder.graph.isCurrent()).isFalse();

        assertThat(path()).hasSize(4);
        assertThat(folder.graph.isCurrent()).isTrue();
    }

    @Test
    void anEditIsNoWork() throws IOException {
        folder.settle();
        folder.delete("src/shop/Log.java");

        assertThat(folder.graph.isCurrent()).isFalse();
        assertThat(folder.graph.hasWork()).isFalse();
        assertThat(folder.graph.verify()).isEmpty();
    }

    @Test
    void aQuestionLeavesALargeGraphToTheBackground() {
        try (FolderGraph large = new FolderGraph(folder.stores, folder.catalog, GraphFixture.DATA, WriteGate.OPEN, 1);
                CatalogReader reader = folder.catalog.read()) {
            assertThat(large.hasWork()).isFalse();
            assertThat(large.ask(reader, new Cancellation(), graph -> "answer")).isEmpty();
            assertThat(large.hasWork()).isTrue();

            large.step(new Cancellation());

            assertThat(large.hasWork()).isFalse();
            assertThat(large.ask(reader, new Cancellation(), graph -> "answer")).contains("answer");
        }
    }

    @Test
    void aPathSeesAnEditAtOnceAndOneFileRemains() throws IOException {
        assertThat(path()).isNotEmpty();

        folder.put("src/shop/DiskStore.java", ShopFixture.DISK_STORE.replace("Log.write(item);", ""));

        assertThat(path()).isEmpty();
        assertThat(folder.graph.isCurrent()).isTrue();
        assertThat(files()).hasSize(1);
    }

    /** A byte changed at random may leave the content whole, as in a run of empty pages, so these faults are exact. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCorruptFileIsReportedAndRebuilt(boolean cutShort) throws IOException {
        List<String> expected = path();
        byte[] bytes = Files.readAllBytes(files().get(0));
        int checksum = bytes.length - 8;
        bytes[checksum] ^= 0x55;
        Files.write(files().get(0), Arrays.copyOf(bytes, cutShort ? bytes.length / 2 : bytes.length));

        assertThat(folder.graph.verify()).singleElement().asString().contains("cannot be read");
        assertThat(path()).isEqualTo(expected);
        assertThat(folder.graph.isCurrent()).isFalse();
        folder.settle();
        assertThat(folder.graph.verify()).isEmpty();
    }

    @Test
    void aDeletedOrResetGraphIsBuiltAgain() throws IOException {
        path();
        Files.delete(files().get(0));
        assertThat(folder.graph.isCurrent()).isFalse();

        path();
        assertThat(folder.graph.isCurrent()).isTrue();
        folder.graph.reset();
        assertThat(folder.graph.isCurrent()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aFailedWriteCostsNoAnswer(int write) throws IOException {
        writesUntilFailure.set(write);

        List<String> during = path();
        assertThat(folder.graph.isCurrent()).isFalse();

        assertThat(path()).hasSize(4).isEqualTo(during);
        assertThat(folder.graph.isCurrent()).isTrue();
        assertThat(files()).hasSize(1);
    }

    private List<String> path() {
        return edges(folder.expand(new GraphRequest("Main.run", null, null, "Log.write", null, 50, 0)));
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> entries = Files.list(folder.stores.resolve("graph"))) {
            return entries.toList();
        }
    }
}
