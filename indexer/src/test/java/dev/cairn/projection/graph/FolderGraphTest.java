package dev.cairn.projection.graph;

import static dev.cairn.api.GraphRequest.Relation.CALLERS;
import static dev.cairn.query.graph.GraphFixture.edges;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Cancellation;
import dev.cairn.api.LinkType;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Edge;
import dev.cairn.core.WriteGate;
import dev.cairn.query.graph.GraphFixture;
import dev.cairn.query.graph.ShopFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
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
    void waitsForLinksThenBuildsAFileThatOutlivesARestart() throws IOException {
        folder.graph.step(new Cancellation());
        assertThat(folder.graph.hasWork()).isTrue();

        folder.settle();

        assertThat(files()).hasSize(1);
        try (FolderGraph restarted =
                new FolderGraph(folder.stores, folder.catalog, folder.entities, GraphFixture.DATA, WriteGate.OPEN)) {
            assertThat(restarted.hasWork()).isFalse();
            assertThat(restarted.verify()).isEmpty();
        }
    }

    @Test
    void kuzuHoldsTheCatalogsEdges() {
        folder.link();
        try (CatalogReader reader = folder.catalog.read()) {
            List<Long> chunks =
                    Arrays.stream(KuzuBuilder.chunkIds(reader)).boxed().toList();
            List<Edge> expected = new ArrayList<>();
            reader.forEachEdge(expected::add);
            for (Graph.Direction direction : Graph.Direction.values()) {
                List<Edge> found = folder.graph.walk(reader, new Cancellation(), graph -> {
                    assertThat(graph).isInstanceOf(KuzuGraph.class);
                    return graph.edges(direction, chunks, EnumSet.allOf(LinkType.class));
                });
                assertThat(found).isNotEmpty().containsExactlyInAnyOrderElementsOf(expected);
            }
        }
    }

    @Test
    void aWalkSeesAnEditAtOnceAndOneFileRemains() throws IOException {
        assertThat(edges(folder.expand("Log.write", CALLERS, 2))).isNotEmpty();

        folder.put("src/shop/DiskStore.java", ShopFixture.DISK_STORE.replace("Log.write(item);", ""));

        assertThat(edges(folder.expand("Log.write", CALLERS, 2))).isEmpty();
        assertThat(folder.graph.hasWork()).isFalse();
        assertThat(files()).hasSize(1);
    }

    /** A byte changed at random may leave the content whole, as in a run of empty pages, so these faults are exact. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCorruptFileIsReportedAndRebuilt(boolean cutShort) throws IOException {
        List<String> expected = edges(folder.expand("Log.write", CALLERS, 3));
        byte[] bytes = Files.readAllBytes(files().get(0));
        int checksum = bytes.length - 8;
        bytes[checksum] ^= 0x55;
        Files.write(files().get(0), Arrays.copyOf(bytes, cutShort ? bytes.length / 2 : bytes.length));

        assertThat(folder.graph.verify()).singleElement().asString().contains("cannot be read");
        assertThat(edges(folder.expand("Log.write", CALLERS, 3))).isEqualTo(expected);
        assertThat(folder.graph.hasWork()).isTrue();
        folder.settle();
        assertThat(folder.graph.verify()).isEmpty();
    }

    @Test
    void aDeletedOrResetGraphIsWorkAgain() throws IOException {
        folder.expand("Log.write", CALLERS, 2);
        Files.delete(files().get(0));
        assertThat(folder.graph.hasWork()).isTrue();

        folder.expand("Log.write", CALLERS, 2);
        assertThat(folder.graph.hasWork()).isFalse();
        folder.graph.reset();
        assertThat(folder.graph.hasWork()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void aFailedWriteCostsNoAnswer(int write) throws IOException {
        writesUntilFailure.set(write);

        List<String> during = edges(folder.expand("Log.write", CALLERS, 3));
        assertThat(folder.graph.hasWork()).isTrue();

        assertThat(edges(folder.expand("Log.write", CALLERS, 3))).hasSize(5).isEqualTo(during);
        assertThat(folder.graph.hasWork()).isFalse();
        assertThat(files()).hasSize(1);
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> entries = Files.list(folder.stores.resolve("graph"))) {
            return entries.toList();
        }
    }
}
