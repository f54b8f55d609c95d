package dev.cairn.projection.vectors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ContentKind;
import dev.cairn.api.Mode;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.FileContent;
import dev.cairn.catalog.FileFingerprint;
import dev.cairn.core.Hashes;
import dev.cairn.core.Lines;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.natives.Lance;
import dev.cairn.format.Extraction;
import dev.cairn.format.LinkFacts;
import dev.cairn.format.Passage;
import dev.cairn.model.embed.Embedder;
import dev.cairn.model.embed.UnitVectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A real catalog, cache and table in a folder, where each line of a file is a chunk. */
public final class VectorFixture implements AutoCloseable {
    public final Path stores;
    public final DataDirectory data;
    public final Catalog catalog;
    private final WriteGate gate;
    private Embedder embedder;
    private VectorCache cache;
    private FolderVectors vectors;

    public VectorFixture(Path home, Embedder embedder, WriteGate gate) throws IOException {
        // The natives are extracted once for all tests.
        Lance.load(DataDirectory.at(Path.of("target/test-home").toAbsolutePath()));
        this.data = DataDirectory.at(home);
        this.stores = Files.createTempDirectory(Files.createDirectories(home), "a folder #1 100%");
        this.catalog = new Catalog(stores, WriteGate.OPEN);
        this.gate = gate;
        this.embedder = embedder;
        this.cache = new VectorCache(data, gate);
        this.vectors = new FolderVectors(stores, catalog, embedder, cache, 2, gate);
    }

    public FolderVectors vectors() {
        return vectors;
    }

    public void stop() {
        vectors.close();
        cache.close();
    }

    public void restart(Embedder embedder) {
        stop();
        this.embedder = embedder;
        cache = new VectorCache(data, gate);
        vectors = new FolderVectors(stores, catalog, embedder, cache, 2, gate);
    }

    public List<Chunk> put(String path, List<String> lines) {
        String text = String.join("\n", lines);
        List<Passage> passages = IntStream.rangeClosed(1, lines.size())
                .mapToObj(line -> Passage.ofLines("text", line, line))
                .toList();
        Extraction extraction = new Extraction("text", ContentKind.DOCS, passages, LinkFacts.ofText(""), List.of());
        FileContent content = new FileContent(path, new Lines(text), extraction, false);
        List<Chunk> chunks = new ArrayList<>();
        catalog.write(writer -> chunks.addAll(writer.put(
                new FileFingerprint(path, Hashes.content(text), 0, text.length(), Mode.SIGNATURE), content, null)));
        return chunks;
    }

    public void delete(String path) {
        catalog.query(reader -> reader.file(path)).ifPresent(file -> catalog.write(writer -> writer.delete(file.id())));
    }

    public void catchUp() {
        for (int steps = 0; vectors.hasWork(); steps++) {
            assertThat(steps).isLessThan(1_000);
            vectors.step(new Cancellation());
        }
    }

    /** What each chunk's vector is made from, by its id. */
    public Map<Long, String> texts() {
        return catalog.query(reader -> reader.indexedFiles().stream()
                .flatMap(file -> Slice.textsOf(reader, file, embedder).stream())
                .collect(Collectors.toMap(Slice.Wanted::chunkId, Slice.Wanted::text)));
    }

    /** The table has one row for each chunk and no other, and each holds the vector of that chunk's text. */
    public void assertAgrees(Embedder embedder) {
        Map<Long, String> texts = texts();
        float[] query = embedder.embedQuery("anything at all");
        List<Neighbour> all = vectors.nearest(query, texts.size() + 10, null);
        assertThat(all.stream().map(Neighbour::chunkId).sorted().toList())
                .isEqualTo(texts.keySet().stream().sorted().toList());
        for (Neighbour hit : all) {
            double expected = UnitVectors.dot(query, embedder.embedQuery(texts.get(hit.chunkId())));
            assertThat(Math.abs(hit.cosine() - expected)).isLessThan(0.03);
        }
        assertThat(vectors.verify()).isEmpty();
        assertThat(vectors.hasWork()).isFalse();
    }

    public static List<String> lines(String topic, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> "%s line%d %s%d".formatted(topic, i, topic, i))
                .toList();
    }

    @Override
    public void close() {
        stop();
        catalog.close();
    }
}
