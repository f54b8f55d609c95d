package dev.cairn.catalog;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.cairn.core.Lines;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a catalog's snapshots have decoded, kept for later ones. Chunks and texts are keyed by the sequence number of the change
 * that made them, so none is ever out of date. Thread-safe.
 */
final class CatalogCache {
    private static final int MAX_CHUNKS = 32_000;
    private static final int MAX_CHARS = 12 << 20;
    private static final int CHARS_PER_CHUNK = 300;

    /** The rows of files that were asked for, which hold for one commit. */
    record Rows(long commit, Map<Integer, StoredFile> byId, Map<String, StoredFile> byPath) {
        Rows(long commit) {
            this(commit, new ConcurrentHashMap<>(), new ConcurrentHashMap<>());
        }
    }

    private final Cache<Long, List<Chunk>> chunks = upTo(
            MAX_CHUNKS,
            list -> list.stream()
                    .mapToInt(chunk -> 1 + chunk.passage().layout().weight() / CHARS_PER_CHUNK)
                    .sum());
    private final Cache<Long, Lines> texts =
            upTo(MAX_CHARS, lines -> lines.text().length());
    private Rows rows = new Rows(-1);

    synchronized Rows rowsAt(long commit) {
        if (commit > rows.commit()) {
            rows = new Rows(commit);
        }
        return commit == rows.commit() ? rows : new Rows(commit);
    }

    List<Chunk> chunks(long sequence, Supplier<List<Chunk>> loader) {
        return get(chunks, sequence, loader);
    }

    Lines text(long sequence, Supplier<Lines> loader) {
        return get(texts, sequence, loader);
    }

    @Nullable
    Lines knownText(long sequence) {
        return texts.getIfPresent(sequence);
    }

    @Nullable
    List<Chunk> knownChunks(long sequence) {
        return chunks.getIfPresent(sequence);
    }

    void put(long sequence, List<Chunk> fileChunks, Lines text) {
        chunks.put(sequence, fileChunks);
        texts.put(sequence, text);
    }

    /** The cache's own loading would wrap a failure, whose code callers read. */
    private static <T> T get(Cache<Long, T> cache, long sequence, Supplier<T> loader) {
        T known = cache.getIfPresent(sequence);
        if (known != null) {
            return known;
        }
        T loaded = loader.get();
        cache.put(sequence, loaded);
        return loaded;
    }

    private static <T> Cache<Long, T> upTo(int total, ToIntFunction<T> size) {
        return CacheBuilder.newBuilder()
                .concurrencyLevel(1)
                .maximumWeight(total)
                .<Long, T>weigher((sequence, value) -> size.applyAsInt(value) + 1)
                .build();
    }
}
