package dev.cairn.projection.words;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Position;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.HardLinks;
import dev.cairn.core.Json;
import dev.cairn.core.Lines;
import dev.cairn.core.Workers;
import dev.cairn.core.WriteGate;
import dev.cairn.projection.FileProjection;
import dev.cairn.projection.LuceneFiles;
import dev.cairn.projection.entities.Purposes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.apache.lucene.index.CodecReader;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderManager;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.TieredMergePolicy;
import org.apache.lucene.store.AlreadyClosedException;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One folder's Lucene index. It opens on first use, and opens again after any failure. */
public final class WordIndex extends FileProjection {
    public static final String NAME = "words";

    /** Raised whenever the same chunk gives other terms. */
    private static final String ANALYSIS = "3";

    private static final Logger LOG = LoggerFactory.getLogger(WordIndex.class);

    private record Store(Directory directory, IndexWriter writer, ReaderManager readers) {}

    private final Path folder;

    private final Workers workers;
    private final WriteGate gate;
    private volatile @Nullable Store store;
    private volatile Position applied = Position.NOWHERE;
    private volatile @Nullable ChunkTable table;
    private volatile boolean caughtUp;
    private volatile boolean closed;

    public WordIndex(Path stores, Catalog catalog, Workers workers, WriteGate gate) {
        super(catalog);
        this.folder = stores.resolve(NAME);
        this.workers = workers;
        this.gate = gate;
    }

    @Override
    public String name() {
        return NAME;
    }

    /** Makes the catalog's changes searchable, but not yet durable. What a failed call did is done again by the next. */
    @Override
    public synchronized void catchUp(Cancellation cancellation) {
        if (store != null && !Files.isDirectory(folder)) {
            release();
        }
        open();
        super.step(cancellation);
        caughtUp = true;
    }

    @Override
    public synchronized void step(Cancellation cancellation) {
        catchUp(cancellation);
        commit();
    }

    @Override
    protected Position applied() {
        return applied;
    }

    @Override
    protected void apply(CatalogReader snapshot, CatalogReader.Changes changes, Cancellation cancellation) {
        Store open = open();
        try {
            gate.pass(NAME);
            if (changes.fromScratch()) {
                applied = Position.NOWHERE;
                open.writer().deleteAll();
            }
            workers.forEach(changes.files(), cancellation, file -> replace(open.writer(), file, snapshot));
            open.readers().maybeRefreshBlocking();
            applied = snapshot.position();
            // A new position is worth a commit even if no document changed.
            record(open.writer());
        } catch (CairnException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw failure(e);
        }
    }

    /** Makes what is searchable durable. */
    public synchronized void commit() {
        Store open = store;
        if (open == null || !open.writer().hasUncommittedChanges()) {
            return;
        }
        try {
            gate.pass(NAME);
            commit(open.writer());
        } catch (IOException | RuntimeException e) {
            throw failure(e);
        }
    }

    /** Merges into a new index, since the segments here keep the terms of deleted chunks. */
    @Override
    public synchronized void copyTo(Path stores) throws IOException {
        try (DirectoryReader reader = DirectoryReader.open(current().writer());
                Directory target = LuceneFiles.open(stores.resolve(NAME));
                IndexWriter copy = new IndexWriter(target, new IndexWriterConfig(null))) {
            copy.addIndexes(reader.leaves().stream()
                    .map(leaf -> (CodecReader) leaf.reader())
                    .toArray(CodecReader[]::new));
            commit(copy);
        }
    }

    @Override
    public void linkFiles(Path otherStores, Path draft) throws IOException {
        LuceneFiles.link(otherStores.resolve(NAME), draft.resolve(NAME));
    }

    @Override
    public synchronized void adoptFiles(Path draft) throws IOException {
        if (Files.isDirectory(draft.resolve(NAME))) {
            reset();
            HardLinks.replace(folder, draft.resolve(NAME));
        }
    }

    @Override
    public synchronized void releaseMemory() {
        commit();
        release();
    }

    /** Runs a query on one snapshot. An index that proves damaged is rebuilt from the catalog first. */
    public <T> T search(WordSearch.Query<T> query) {
        Store used = current();
        try {
            return searchOnce(used, query);
        } catch (CairnException e) {
            throw e;
        } catch (IOException | RuntimeException first) {
            // Damaged bytes make Lucene throw almost anything; opening the index checks them all.
            LOG.warn("Opening {} again: {}", folder, first.toString());
            try {
                return searchOnce(replacementOf(used), query);
            } catch (IOException | AlreadyClosedException e) {
                throw failure(e);
            }
        }
    }

    /**
     * The ids of all files that have a term in a snapshot's text, and perhaps of others: this index may be behind that
     * snapshot or ahead of it, so the files that changed in between are added.
     */
    public Set<Integer> filesWith(String term, CatalogReader snapshot) {
        current();
        Position indexed = applied;
        Set<Integer> files = new HashSet<>();
        search(words -> words.chunksWith(term, file -> true)).forEach(chunk -> files.add(ChunkIds.fileOf(chunk)));
        Position wanted = snapshot.position();
        if (!indexed.equals(wanted) || !catalog.position().equals(wanted)) {
            Position older = indexed.sequence() < wanted.sequence() ? indexed : wanted;
            catalog.query(latest -> latest.changesSince(older)).files().forEach(file -> files.add(file.id()));
        }
        return files;
    }

    @Override
    public synchronized List<String> verify() {
        release();
        catchUp(new Cancellation());
        long[] held = search(WordSearch::liveChunkIds);

        try (CatalogReader snapshot = catalog.read()) {
            long[] wanted = snapshot.chunkIds();
            return !snapshot.position().equals(applied) || Arrays.equals(held, wanted)
                    ? List.of()
                    : List.of("the word index holds %d chunks that are not the catalog's %d"
                            .formatted(held.length, wanted.length));
        }
    }

    @Override
    public synchronized void reset() {
        release();
        applied = Position.NOWHERE;
        FileUtils.deleteQuietly(folder.toFile());
    }

    @Override
    public synchronized void close() {
        try {
            commit();
        } catch (CairnException e) {
            LOG.warn("{}", e.getMessage());
        }
        closed = true;
        release();
    }

    private void commit(IndexWriter writer) throws IOException {
        record(writer);
        writer.commit();
    }

    private void record(IndexWriter writer) {
        writer.setLiveCommitData(
                Map.of("analysis", ANALYSIS, "position", Json.write(applied)).entrySet());
    }

    /** Never one that is still being rebuilt, which would answer with too little. */
    private Store current() {
        Store open = store;
        return open != null && caughtUp ? open : replacementOf(null);
    }

    /** Of several queries that fail on one store, only the first opens another. */
    private synchronized Store replacementOf(@Nullable Store failed) {
        if (failed != null && failed.equals(store)) {
            release();
        }
        catchUp(new Cancellation());
        return open();
    }

    private <T> T searchOnce(Store open, WordSearch.Query<T> query) throws IOException {
        DirectoryReader reader = open.readers().acquire();
        try {
            ChunkTable known = table;
            ChunkTable current =
                    known != null && known.describes(reader) ? known : new ChunkTable(reader, known, catalog.idMask());
            table = current;
            return query.run(new WordSearch(reader, current));
        } finally {
            open.readers().release(reader);
        }
    }

    private void replace(IndexWriter writer, StoredFile file, CatalogReader snapshot) {
        List<Chunk> chunks;
        Lines text;
        Map<Long, String> purposes;
        synchronized (snapshot) {
            purposes = Purposes.of(snapshot, file);
            chunks = snapshot.chunks(file.id());
            text = snapshot.lines(file.id());
        }
        try {
            writer.updateDocuments(
                    new Term(
                            ChunkDocuments.FILE,
                            Integer.toString(catalog.idMask().file(file.id()))),
                    ChunkDocuments.of(file, chunks, text, purposes, catalog.idMask()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private synchronized Store open() {
        if (closed) {
            throw ErrorCode.NOT_INDEXED.failure("The index was closed during this call. Try again.");
        }
        try {
            if (store == null) {
                store = openOrReplace();
            }
            return store;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private Store openOrReplace() throws IOException {
        try {
            return openStore();
        } catch (IOException | RuntimeException e) {
            LOG.warn("Rebuilding {} from the catalog: {}", folder, e.toString());
            FileUtils.deleteQuietly(folder.toFile());
            return openStore();
        }
    }

    private Store openStore() throws IOException {
        Directory directory = LuceneFiles.open(folder);
        IndexWriterConfig config = new IndexWriterConfig(null)
                .setCommitOnClose(false)
                .setRAMBufferSizeMB(24)
                .setMergePolicy(new TieredMergePolicy().setSegmentsPerTier(4).setDeletesPctAllowed(15));
        IndexWriter writer = new IndexWriter(directory, config);
        try {
            Map<String, String> recorded = new HashMap<>();
            writer.getLiveCommitData().forEach(entry -> recorded.put(entry.getKey(), entry.getValue()));
            String position = recorded.get("position");
            applied = position != null && ANALYSIS.equals(recorded.get("analysis"))
                    ? Json.read(position, Position.class)
                    : Position.NOWHERE;
            try (DirectoryReader reader = DirectoryReader.open(writer)) {
                for (LeafReaderContext segment : reader.leaves()) {
                    segment.reader().checkIntegrity();
                }
            }
            return new Store(directory, writer, new ReaderManager(writer));
        } catch (IOException | RuntimeException e) {
            IOUtils.closeWhileHandlingException(writer, directory);
            throw e;
        }
    }

    private synchronized void release() {
        Store open = store;
        caughtUp = false;
        store = null;
        table = null;
        if (open != null) {
            IOUtils.closeWhileHandlingException(open.readers(), open.writer(), open.directory());
        }
    }

    private CairnException failure(Exception cause) {
        release();
        return ErrorCode.STORE_FAILURE.failure(
                cause,
                "Cannot use the word index in %s (%s). Check that its disk has room; it is rebuilt from the catalog.",
                folder,
                CairnException.describe(cause));
    }
}
