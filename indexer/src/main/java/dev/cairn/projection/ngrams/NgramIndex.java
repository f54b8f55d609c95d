package dev.cairn.projection.ngrams;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Progress;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Position;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.HardLinks;
import dev.cairn.core.Workers;
import dev.cairn.core.WriteGate;
import dev.cairn.projection.LuceneFiles;
import dev.cairn.projection.Projection;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.apache.lucene.index.IndexWriter;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One folder's n-grams, a document for each file. No search waits for it: it follows the catalog in slices. */
public final class NgramIndex implements Projection {
    public static final String NAME = "ngrams";

    private static final Logger LOG = LoggerFactory.getLogger(NgramIndex.class);
    private static final long SLICE_BYTES = 16L << 20;

    /** The changes between two positions, kept between steps so that a large folder is listed once. */
    private record Backlog(Position from, Position to, boolean fromScratch, List<StoredFile> files) {}

    private final Path folder;
    private final Catalog catalog;
    private final Workers workers;
    private final WriteGate gate;
    private final long sliceBytes;
    private final NgramStore store;
    private volatile @Nullable Position applied;
    private volatile boolean closed;
    private volatile Progress progress = new Progress(NAME, 0, 0);
    private @Nullable Backlog backlog;

    public NgramIndex(Path stores, Catalog catalog, Workers workers, WriteGate gate) {
        this(stores, catalog, workers, gate, SLICE_BYTES);
    }

    NgramIndex(Path stores, Catalog catalog, Workers workers, WriteGate gate, long sliceBytes) {
        this.sliceBytes = sliceBytes;
        this.folder = stores.resolve(NAME);
        this.catalog = catalog;
        this.workers = workers;
        this.gate = gate;
        this.store = new NgramStore(folder);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public boolean hasWork() {
        return !closed && !applied().equals(catalog.position());
    }

    /** In files. */
    @Override
    public Progress progress() {
        return progress;
    }

    @Override
    public synchronized void step(Cancellation cancellation) {
        if (closed) {
            return;
        }
        Position from = stored();
        applied = from;
        try (CatalogReader snapshot = catalog.read()) {
            Backlog left = backlog;
            if (left == null || !left.from().equals(from)) {
                CatalogReader.Changes changes = snapshot.changesSince(from);
                left = new Backlog(from, snapshot.position(), changes.fromScratch(), changes.files());
                progress = new Progress(NAME, 0, left.files().size());
            }
            Backlog rest = applySlice(left, snapshot, cancellation);
            progress = new Progress(NAME, progress.total() - rest.files().size(), progress.total());
            applied = rest.from();
            backlog = rest.files().isEmpty() ? null : rest;
        } catch (CairnException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            resetIfUnreadable();
            throw ErrorCode.STORE_FAILURE.failure(
                    e,
                    "Cannot write the n-gram index in %s (%s). Check that its disk has room; it is rebuilt from the catalog.",
                    folder,
                    CairnException.describe(e));
        }
    }

    /**
     * The ids of all files that hold some text in a snapshot, and perhaps of others; empty if any file may. This index
     * may be behind that snapshot or ahead of it, so the files that changed in between are added.
     */
    public Optional<Set<Integer>> filesWith(RequiredText required, CatalogReader snapshot) {
        if (closed || applied().equals(Position.NOWHERE)) {
            return Optional.empty();
        }
        NgramQuery query = new NgramQuery(required);
        if (query.allowsAll()) {
            return Optional.empty();
        }
        NgramStore.Chosen chosen;
        try {
            chosen = search(query);
        } catch (IOException | RuntimeException e) {
            // Damaged bytes make Lucene throw almost anything.
            LOG.warn("Searching without {}: {}", folder, e.toString());
            resetIfUnreadable();
            return Optional.empty();
        }
        Position indexed = chosen.position();
        Position wanted = snapshot.position();
        // A slice may have read a newer text than its position says.
        if (indexed.equals(wanted) && catalog.position().equals(wanted)) {
            return Optional.of(chosen.files());
        }
        if (indexed.catalog() != wanted.catalog()
                || indexed.sequence() > catalog.position().sequence()) {
            return Optional.empty();
        }
        Position older = indexed.sequence() < wanted.sequence() ? indexed : wanted;
        CatalogReader.Changes changes = catalog.query(latest -> latest.changesSince(older));
        changes.files().forEach(file -> chosen.files().add(file.id()));
        return changes.fromScratch() ? Optional.empty() : Optional.of(chosen.files());
    }

    @Override
    public synchronized List<String> verify() {
        store.close();
        if (applied().equals(Position.NOWHERE)) {
            return List.of();
        }
        try (CatalogReader snapshot = catalog.read()) {
            NgramStore.Chosen held = search(new NgramQuery(RequiredText.nothing()));
            Set<Integer> wanted = new HashSet<>();
            snapshot.indexedFiles().forEach(file -> wanted.add(file.id()));
            return !held.position().equals(snapshot.position()) || held.files().equals(wanted)
                    ? List.of()
                    : List.of("it holds %d files that are not the catalog's %d"
                            .formatted(held.files().size(), wanted.size()));
        } catch (CairnException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            return List.of("its files cannot be read");
        }
    }

    @Override
    public synchronized void reset() {
        applied = Position.NOWHERE;
        backlog = null;
        FileUtils.deleteQuietly(folder.toFile());
        store.close();
    }

    @Override
    public synchronized void copyTo(Path stores) throws IOException {
        if (applied().equals(Position.NOWHERE)) {
            return;
        }
        if (resetIfUnreadable()) {
            throw new NoSuchFileException(folder.toString());
        }
        store.copyTo(stores.resolve(NAME));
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
            applied = stored();
        }
    }

    @Override
    public void releaseMemory() {
        store.close();
    }

    @Override
    public synchronized void close() {
        closed = true;
        store.close();
    }

    /** A file may have changed since it was listed. It then has a later sequence, and is read until that is applied. */
    private Backlog applySlice(Backlog left, CatalogReader snapshot, Cancellation cancellation) throws IOException {
        List<StoredFile> files = left.files();
        int count = 0;
        for (long bytes = 0; count < files.size() && bytes < sliceBytes; count++) {
            bytes += files.get(count).isIndexed() ? files.get(count).bytes() : 0;
        }
        Position reached = count == files.size()
                ? left.to()
                : new Position(left.to().catalog(), files.get(count - 1).sequence());
        gate.pass(NAME);
        if (left.fromScratch()) {
            reset();
        }
        Queue<Ngrams> spare = new ConcurrentLinkedQueue<>();
        try (IndexWriter writer = store.writer(left.fromScratch())) {
            workers.forEach(files.subList(0, count), cancellation, file -> {
                Ngrams ngrams = Objects.requireNonNullElseGet(spare.poll(), Ngrams::new);
                replace(writer, file, snapshot, ngrams);
                spare.add(ngrams);
            });
            store.commit(writer, reached);
        }
        return new Backlog(reached, left.to(), false, files.subList(count, files.size()));
    }

    private NgramStore.Chosen search(NgramQuery query) throws IOException {
        NgramStore.Chosen stored = store.search(query);
        return new NgramStore.Chosen(
                stored.files().stream().map(catalog.idMask()::file).collect(Collectors.toCollection(HashSet::new)),
                stored.position());
    }

    private void replace(IndexWriter writer, StoredFile file, CatalogReader snapshot, Ngrams ngrams) {
        int storedId = catalog.idMask().file(file.id());
        try {
            if (file.isIndexed()) {
                int[] grams = ngrams.of(snapshot.packedText(file).whole());
                writer.updateDocument(FileDocuments.key(storedId), FileDocuments.of(storedId, grams));
            } else {
                writer.deleteDocuments(FileDocuments.key(storedId));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Position applied() {
        Position known = applied;
        return known == null ? firstApplied() : known;
    }

    private synchronized Position firstApplied() {
        Position known = Objects.requireNonNullElseGet(applied, this::stored);
        applied = known;
        return known;
    }

    private Position stored() {
        try {
            return store.position();
        } catch (IOException | RuntimeException e) {
            LOG.warn("Rebuilding {} from the catalog: {}", folder, e.toString());
            return Position.NOWHERE;
        }
    }

    private synchronized boolean resetIfUnreadable() {
        boolean unreadable = !closed && !isReadable();
        if (unreadable) {
            reset();
        }
        return unreadable;
    }

    private boolean isReadable() {
        store.close();
        try {
            store.search(new NgramQuery(RequiredText.nothing()));
            return true;
        } catch (IOException | RuntimeException e) {
            return false;
        }
    }
}
