package dev.cairn.projection.vectors;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.cairn.api.Cancellation;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Position;
import dev.cairn.core.Hashes;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.media.Frames;
import dev.cairn.media.Pictures;
import dev.cairn.media.VideoLibrary;
import dev.cairn.media.store.StoredFrame;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The table in which a library's frames are searched. It follows video.db, from which it is built again if it is lost,
 * since analysis takes far longer. A row's id is its asset's in the high 32 bits and its start in milliseconds in the
 * low ones, and its hash says which revision it came from. Thread-safe.
 */
public final class FrameIndex implements AutoCloseable {
    private static final int ROWS_PER_COMMIT = 8_192;

    /** A frame, which may have left the library since. */
    public record Hit(long asset, double start, double cosine) {}

    /** What the table holds of one asset. */
    private record Held(long hash, int rows) {}

    private final VideoLibrary library;
    private final VectorStore store;
    private volatile Map<Long, Held> held = Map.of();

    /** The table that {@link #held} describes. The store has another checkpoint once it has dropped a damaged one. */
    private volatile @Nullable Checkpoint described;

    private volatile long followed;
    private volatile String model = "";

    public FrameIndex(Path stores, VideoLibrary library, DataDirectory data, WriteGate gate) {
        this.library = library;
        this.store = new VectorStore(stores.resolve("frames"), "frames", data, gate);
    }

    /** Whether analysis has changed something since the last {@link #catchUp}. */
    public boolean isBehind() {
        return followed != library.pictures().map(Pictures::changes).orElse(0L);
    }

    public boolean isEmpty() {
        return held.isEmpty();
    }

    /** The next use opens the table again. */
    public void releaseMemory() {
        store.disconnect();
    }

    /** Takes in every file whose frames have changed. */
    @SuppressWarnings("ReferenceEquality")
    public synchronized void catchUp(Cancellation cancellation) {
        long changes = library.pictures().map(Pictures::changes).orElse(0L);
        Frames frames = library.pictures().flatMap(Pictures::frames).orElse(null);
        if (frames != null
                && (changes != followed || !frames.model().equals(model) || described != store.checkpoint())) {
            if (described != store.checkpoint()) {
                held = read();
                described = store.checkpoint();
            }
            follow(frames, cancellation);
            model = frames.model();
        }
        followed = changes;
    }

    /** Among the frames of some assets, the nearest first. */
    @SuppressWarnings("ReferenceEquality")
    public List<Hit> nearest(float[] query, int count, Set<Long> assets) {
        Set<Integer> only = assets.containsAll(held.keySet())
                ? null
                : assets.stream().map(Math::toIntExact).collect(Collectors.toSet());
        if (only != null && only.isEmpty()) {
            return List.of();
        }
        Optional<List<Neighbour>> found = store.read(table -> table.nearestExactly(query, count, only));
        if (found.isEmpty() && described != store.checkpoint()) {
            catchUp(new Cancellation());
            found = store.read(table -> table.nearestExactly(query, count, only));
        }
        return found.orElse(List.of()).stream()
                .map(row -> new Hit(ChunkIds.fileOf(row.chunkId()), (int) row.chunkId() / 1000.0, row.cosine()))
                .toList();
    }

    /** An asset with rows of two revisions, which a crash may leave, counts as having neither. */
    private Map<Long, Held> read() {
        Map<Long, Held> found = new HashMap<>();
        store.read(table -> table.texts(null))
                .orElse(Map.of())
                .forEach((id, hash) -> found.merge(
                        (long) ChunkIds.fileOf(id),
                        new Held(hash, 1),
                        (one, other) -> new Held(one.hash() == other.hash() ? one.hash() : 0, one.rows() + 1)));
        return found;
    }

    private void follow(Frames frames, Cancellation cancellation) {
        Map<Long, Long> hashes = Map.copyOf(
                Maps.transformValues(frames.revisions(), revision -> Hashes.key(frames.model() + " " + revision)));
        Map<Long, Held> kept = new HashMap<>(held);
        kept.entrySet()
                .removeIf(asset -> !Objects.equals(
                        hashes.get(asset.getKey()), asset.getValue().hash()));
        List<Integer> stale = Sets.difference(held.keySet(), kept.keySet()).stream()
                .map(Math::toIntExact)
                .toList();
        if (kept.isEmpty() && !stale.isEmpty()) {
            // Another model's vectors may have another length.
            described = store.restart(Position.NOWHERE);
            held = Map.of();
        } else if (!stale.isEmpty()) {
            commit(
                    List.copyOf(store.read(table -> table.texts(stale))
                            .orElse(Map.of())
                            .keySet()),
                    List.of(),
                    kept,
                    1);
        }
        List<Long> due = List.copyOf(Sets.difference(hashes.keySet(), kept.keySet()));
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < due.size(); i++) {
            cancellation.check();
            long asset = due.get(i);
            long hash = Objects.requireNonNull(hashes.get(asset));
            List<StoredFrame> own = frames.of(asset);
            own.forEach(frame -> rows.add(new Row(
                    asset << Integer.SIZE | Math.round(frame.start() * 1000), hash, ByteVectors.pack(frame.vector()))));
            kept.put(asset, new Held(hash, own.size()));
            if (rows.size() >= ROWS_PER_COMMIT || i == due.size() - 1) {
                long rowsEach = kept.values().stream().mapToLong(Held::rows).sum() / kept.size();
                commit(List.of(), rows, kept, rowsEach * (due.size() - 1 - i));
                rows.clear();
            }
        }
    }

    private void commit(List<Long> removed, List<Row> added, Map<Long, Held> after, long rowsToCome) {
        Checkpoint from = described;
        Checkpoint to = Checkpoint.startOf(Position.NOWHERE);
        // Whatever goes wrong, the table is then read again.
        described = null;
        if (from != null && store.commit(from, removed, added, to, rowsToCome)) {
            held = Map.copyOf(after);
            described = to;
        }
    }

    @Override
    public void close() {
        store.close();
    }
}
