package dev.cairn.projection.vectors;

import dev.cairn.api.Cancellation;
import dev.cairn.api.Problem;
import dev.cairn.api.Progress;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.IdMask;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Hashes;
import dev.cairn.core.WriteGate;
import dev.cairn.model.embed.Embedder;
import dev.cairn.model.embed.Embedder.Outcome;
import dev.cairn.model.embed.UnitVectors;
import dev.cairn.projection.Projection;
import dev.cairn.projection.vectors.Checkpoint.Refusal;
import dev.cairn.projection.vectors.Slice.Wanted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/**
 * One folder's vectors of one model, and the job that keeps them in step with its catalog. A query that finds the
 * table damaged drops it, so {@link #hasWork} may turn true without a commit of the catalog.
 */
public final class FolderVectors implements Projection {
    static final String STAGE = "vectors";

    private static final int FIRST_SLICE = 128;
    private static final int SMALLEST_SLICE = 16;
    private static final int LARGEST_SLICE = 4_096;
    private static final long STEP_NANOS = Duration.ofSeconds(6).toNanos();

    private final Catalog catalog;
    private final Embedder embedder;
    private final VectorCache cache;
    private final int threads;
    private final VectorStore store;
    private final EmbeddingOrder order = new EmbeddingOrder();
    private final AtomicLong embedded = new AtomicLong();
    private volatile Progress progress = new Progress(STAGE, 0, 0);
    private int sliceSize = FIRST_SLICE;

    /** Loads neither Lance nor the model. Closing this closes none of its arguments. */
    public FolderVectors(
            Path stores, Catalog catalog, Embedder embedder, VectorCache cache, int threads, WriteGate gate) {
        this.catalog = catalog;
        this.embedder = embedder;
        this.cache = cache;
        this.threads = threads;
        this.store = new VectorStore(stores, embedder.modelId(), cache.data, gate);
    }

    @Override
    public String name() {
        return STAGE;
    }

    /** False for a remote model whose last front has left. */
    @Override
    public boolean hasWork() {
        return embedder.isActive() && !store.checkpoint().isAt(catalog.position());
    }

    @Override
    public void step(Cancellation cancellation) {
        long started = System.nanoTime();
        Checkpoint stored = store.checkpoint();
        Checkpoint from = stored.forCurrentTexts();
        Slice slice;
        try (CatalogReader reader = catalog.read()) {
            List<StoredFile> pending = from.pending(reader).orElse(null);
            if (pending == null) {
                stored = store.restart(reader.position());
                from = stored;
                pending = from.pending(reader).orElseThrow();
            }
            slice = plan(reader, from, pending, order.arrange(stored, pending, reader, sliceSize));
        }
        long done = progress.done() == progress.total() ? 0 : progress.done();
        progress = new Progress(STAGE, done, done + slice.chunksFinished() + slice.chunksLeft());
        List<Refusal> refusals = new ArrayList<>();
        List<Row> rows = embed(slice.wanted(), refusals, cancellation);
        if (!fitsTable(rows.stream().map(row -> row.vector().length).collect(Collectors.toSet()))) {
            return;
        }
        adaptSliceSize(slice, System.nanoTime() - started);
        IdMask mask = catalog.idMask();
        List<Long> removed = slice.removed().stream().map(mask::chunk).toList();
        List<Row> added = rows.stream()
                .map(row -> new Row(mask.chunk(row.chunkId()), row.text(), row.vector()))
                .toList();
        Checkpoint next = from.after(slice, refusals);
        if (store.commit(stored, removed, added, next, slice.chunksLeft())) {
            order.written(slice, next);
            progress = new Progress(STAGE, done + slice.chunksFinished(), progress.total());
        }
    }

    /** In chunks of the files that changed, or in bytes while the model is downloaded. */
    @Override
    public Progress progress() {
        Progress last = progress;
        boolean notPlannedYet = last.done() == last.total() && hasWork();
        return embedder.download().orElse(notPlannedYet ? new Progress(STAGE, 0, 0) : last);
    }

    @Override
    public List<Problem> problems() {
        return store.checkpoint().refusals().stream().map(Refusal::problem).toList();
    }

    /**
     * The nearest chunks, best first; none while there is no table.
     *
     * @param query from this model's embedder
     * @param fileIds if given, only these files' chunks
     */
    public List<Neighbour> nearest(float[] query, int k, @Nullable Set<Integer> fileIds) {
        if (k <= 0 || (fileIds != null && fileIds.isEmpty()) || !fitsTable(Set.of(query.length))) {
            return List.of();
        }
        IdMask mask = catalog.idMask();
        Set<Integer> files =
                fileIds == null ? null : fileIds.stream().map(mask::file).collect(Collectors.toSet());
        return store.read(table -> table.nearest(query, k, files)).orElse(List.of()).stream()
                .map(row -> new Neighbour(mask.chunk(row.chunkId()), row.cosine()))
                .toList();
    }

    /** How many texts the model embedded for this object; those that the cache knew do not count. */
    public long embedded() {
        return embedded.get();
    }

    /** The LanceDB table, which does not exist before its first row. */
    public Path tableDirectory() {
        return store.directory();
    }

    @Override
    public List<String> verify() {
        return TableAudit.run(catalog, store, embedder);
    }

    /** Drops the table and forgets refused chunks; the job then builds it again, mostly from the cache. */
    @Override
    public void reset() {
        store.drop();
    }

    /** Lance's files never change, so a copy is whole unless a listed one vanishes. */
    @Override
    public void copyTo(Path stores) throws IOException {
        store.purge();
        Path model = Objects.requireNonNull(store.directory().getParent());
        if (Files.isDirectory(model)) {
            PathUtils.copyDirectory(
                    model, Files.createDirectories(stores.resolve(STAGE).resolve(model.getFileName())));
        }
    }

    /** Like {@link #linkFiles}, for the tables of all models. */
    public static void linkAll(Path otherStores, Path draft) throws IOException {
        for (String model :
                Objects.requireNonNullElse(otherStores.resolve(STAGE).toFile().list(), new String[0])) {
            TableFolder.link(
                    otherStores.resolve(STAGE).resolve(model),
                    draft.resolve(STAGE).resolve(model));
        }
    }

    @Override
    public void linkFiles(Path otherStores, Path draft) throws IOException {
        store.linkFiles(otherStores, draft);
    }

    @Override
    public void adoptFiles(Path draft) throws IOException {
        store.adoptFiles(draft);
    }

    @Override
    public void releaseMemory() {
        store.disconnect();
    }

    /** The cosines of a query and some texts that are no chunks. Their vectors are kept in the cache. */
    public Map<String, Float> compare(float[] query, List<String> texts, Cancellation cancellation) {
        List<Wanted> wanted = IntStream.range(0, texts.size())
                .mapToObj(i -> new Wanted(i, texts.get(i), Hashes.key(texts.get(i)), "", 0))
                .toList();
        return embed(wanted, new ArrayList<>(), cancellation).stream()
                .filter(row -> row.vector().length == query.length)
                .collect(Collectors.toMap(row -> texts.get((int) row.chunkId()), row ->
                        (float) UnitVectors.dot(ByteVectors.unpack(row.vector()), query)));
    }

    /** Opens the table and its index, as the first query would. */
    public void warmUp() {
        store.read(TableVersion::warmUp);
    }

    @Override
    public void close() {
        store.close();
    }

    private Slice plan(CatalogReader reader, Checkpoint from, List<StoredFile> pending, List<StoredFile> waiting) {
        return Slice.plan(
                reader,
                from,
                waiting,
                finished -> order.reached(from.position(), pending, finished, reader.position()),
                this::texts,
                embedder,
                sliceSize);
    }

    /** The hash of each row's text in some files, by chunk id. */
    private Map<Long, Long> texts(List<Integer> fileIds) {
        IdMask mask = catalog.idMask();
        return store
                .read(table -> table.texts(fileIds.stream().map(mask::file).toList()))
                .orElse(Map.of())
                .entrySet()
                .stream()
                .collect(Collectors.toMap(row -> mask.chunk(row.getKey()), Map.Entry::getValue));
    }

    private List<Row> embed(List<Wanted> wanted, List<Refusal> refusals, Cancellation cancellation) {
        Map<Long, Wanted> distinct = new LinkedHashMap<>();
        wanted.forEach(chunk -> distinct.putIfAbsent(chunk.hash(), chunk));
        Map<Long, byte[]> vectors =
                wanted.isEmpty() ? new HashMap<>() : cache.get(embedder.modelId(), distinct.keySet());
        List<Wanted> missing = distinct.values().stream()
                .filter(chunk -> !vectors.containsKey(chunk.hash()))
                .toList();
        Map<Long, String> reasons = new HashMap<>();
        for (int from = 0; from < missing.size(); ) {
            int to = Math.min(missing.size(), from + embedder.batchSize());
            vectors.putAll(embedRound(missing.subList(from, to), reasons, cancellation));
            from = to;
        }
        List<Row> rows = new ArrayList<>();
        for (Wanted chunk : wanted) {
            byte[] vector = vectors.get(chunk.hash());
            if (vector != null) {
                rows.add(new Row(chunk.chunkId(), chunk.hash(), vector));
            } else {
                String reason = "The passage at line %d is found by its words only. %s"
                        .formatted(chunk.line(), reasons.get(chunk.hash()));
                refusals.add(new Refusal(chunk.chunkId(), chunk.hash(), new Problem(chunk.path(), reason)));
            }
        }
        return rows;
    }

    /** Caches the vectors at once, so that they are not made again if the step fails later. */
    private Map<Long, byte[]> embedRound(List<Wanted> round, Map<Long, String> reasons, Cancellation cancellation) {
        List<Outcome> outcomes =
                embedder.embedPassages(round.stream().map(Wanted::text).toList(), threads, cancellation);
        Map<Long, byte[]> made = new HashMap<>();
        for (int i = 0; i < round.size(); i++) {
            float[] vector = outcomes.get(i).vector();
            if (vector == null) {
                reasons.put(round.get(i).hash(), outcomes.get(i).refusal());
            } else {
                made.put(round.get(i).hash(), ByteVectors.pack(vector));
            }
        }
        embedded.addAndGet(made.size());
        cache.put(embedder.modelId(), made);
        return made;
    }

    /** A second dimension means that a server now runs another model under the same name, so all starts anew. */
    private boolean fitsTable(Set<Integer> dimensions) {
        Set<Integer> all = new HashSet<>(dimensions);
        store.read(table -> table.dimension).ifPresent(all::add);
        if (all.size() > 1) {
            cache.forget(embedder.modelId());
            store.drop();
        }
        return all.size() <= 1;
    }

    private void adaptSliceSize(Slice slice, long nanos) {
        if (nanos > 2 * STEP_NANOS) {
            sliceSize = Math.max(SMALLEST_SLICE, sliceSize / 2);
        } else if (nanos < STEP_NANOS / 2 && slice.chunksLeft() > 0) {
            sliceSize = Math.min(LARGEST_SLICE, sliceSize * 2);
        }
    }
}
