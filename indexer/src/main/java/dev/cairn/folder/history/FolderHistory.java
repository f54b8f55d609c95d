package dev.cairn.folder.history;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Progress;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.core.BackgroundJob;
import dev.cairn.core.Database;
import dev.cairn.core.Workers;
import dev.cairn.core.WriteGate;
import dev.cairn.model.embed.Embedder;
import dev.cairn.projection.vectors.FolderVectors;
import dev.cairn.projection.vectors.VectorCache;
import dev.cairn.projection.words.WordIndex;
import dev.cairn.source.git.Checkout;
import dev.cairn.source.git.CommitGraph;
import dev.cairn.source.history.CommitList;
import dev.cairn.source.history.CommitSource;
import dev.cairn.source.history.HistoryRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads one folder's commits into their stores, newest first. A folder with no repository opens none. Thread-safe. */
public final class FolderHistory implements BackgroundJob, AutoCloseable {
    /** Of its folder among a folder's stores, and of its stage. */
    public static final String NAME = "history";

    /** Git replaces this file whole, and takes over from it what still holds. */
    static final String COMMIT_GRAPH = "objects/info/commit-graph";

    /** Holds the state of the repository that the stores last caught up with, so that a restart makes no work. */
    private static final String CAUGHT_UP = "caught-up";

    private static final Logger LOG = LoggerFactory.getLogger(FolderHistory.class);

    /** What it needs of an engine. */
    public record Services(int maxCommits, Workers workers, VectorCache cache, int threads, WriteGate gate) {}

    private final Path root;
    private final Path folder;
    private final Services services;
    private final Supplier<Predicate<String>> rules;
    private final AtomicBoolean rulesChanged = new AtomicBoolean();
    private final ReentrantLock stepping = new ReentrantLock(true);

    private volatile @Nullable HistoryStores stores;
    private volatile @Nullable CommitSource source;
    private volatile CommitList commits = CommitList.EMPTY;
    private volatile String stamp = "";
    private volatile boolean unfinished;
    private volatile boolean hasGraph;
    private volatile @Nullable Path seed;
    private @Nullable Checkout checkout;
    private String graphStamp = "";
    private boolean graphFailed;
    private boolean closed;

    /** @param rules gives a test of whether the folder's rules, as they then are, exclude a path */
    public FolderHistory(Path root, Path stores, Services services, Supplier<Predicate<String>> rules) {
        this.root = root;
        this.folder = stores.resolve(NAME);
        this.services = services;
        this.rules = rules;
        // What an earlier run stored must go if the repository has.
        this.unfinished = Files.isDirectory(folder) && !resume();
    }

    /** Has the first reading start from the stores of another worktree. It keeps only what this one's git and rules show. */
    public void startFrom(Path otherStores) {
        seed = otherStores.resolve(NAME);
    }

    /** Forgets the list of commits, which the next query reads again from git, as the first one does. */
    public void releaseMemory() {
        if (stepping.tryLock()) {
            try {
                if (!unfinished) {
                    source = null;
                    commits = CommitList.EMPTY;
                }
                Optional.ofNullable(stores).ifPresent(HistoryStores::releaseMemory);
            } finally {
                stepping.unlock();
            }
        }
    }

    /** After a scan that may have met other rules. The next query applies them. */
    public void checkRulesAgain() {
        rulesChanged.set(true);
    }

    @Override
    public boolean hasWork() {
        return unfinished || isDeleted() || hasMoved();
    }

    @Override
    public void step(Cancellation cancellation) {
        stepping.lock();
        try {
            if (closed) {
                throw ErrorCode.NOT_INDEXED.failure("The index was closed during this call. Try again.");
            }
            advance(cancellation);
        } catch (CairnException e) {
            source = null;
            discardIfDamaged(e);
            throw e;
        } finally {
            stepping.unlock();
        }
    }

    @Override
    public Progress progress() {
        CommitList current = commits;
        return new Progress(NAME, current.byHash().size(), current.total());
    }

    /** The commits that have been read by a deadline, which is on the scale of {@link System#nanoTime}. */
    public CommitList await(long deadline, Cancellation cancellation) {
        while (isListStale() || (hasWork() && System.nanoTime() - deadline < 0)) {
            cancellation.check();
            step(cancellation);
        }
        return commits;
    }

    /** Where a {@link CommitGraph} of the folder's repository lies, if one does. */
    public Optional<Path> graph() {
        return hasGraph ? Optional.of(folder.resolve("objects")) : Optional.empty();
    }

    /** Runs a search of the stores, if there are any. */
    public <T> Optional<T> search(BiFunction<CatalogReader, WordIndex, T> search) {
        try {
            return Optional.ofNullable(stores)
                    .map(open -> open.catalog.query(reader -> search.apply(reader, open.words)));
        } catch (CairnException e) {
            discardIfDamaged(e);
            throw e;
        }
    }

    public Optional<FolderVectors> vectors(Embedder embedder) {
        return Optional.ofNullable(stores).map(open -> open.vectors(embedder));
    }

    public void closeVectors(String modelId) {
        Optional.ofNullable(stores).ifPresent(open -> open.closeVectors(modelId));
    }

    @Override
    public void close() {
        stepping.lock();
        try {
            closed = true;
            closeStores();
        } finally {
            stepping.unlock();
        }
    }

    private boolean isListStale() {
        return stores == null ? hasWork() : source == null || rulesChanged.get() || hasMoved();
    }

    private boolean hasMoved() {
        return !stamp.equals(Checkout.stamp(root));
    }

    /** Opens an earlier run's stores, if the repository is as that left it. */
    private boolean resume() {
        String now = Checkout.stamp(root);
        try {
            if (!Files.readString(folder.resolve(CAUGHT_UP)).equals(services.maxCommits() + now)
                    || !Files.exists(folder.resolve(Catalog.FILE_NAME))) {
                return false;
            }
            stores = new HistoryStores(folder, services);
        } catch (IOException | CairnException e) {
            LOG.debug("The history of {} is read again", root, e);
            return false;
        }
        stamp = now;
        hasGraph = Files.exists(folder.resolve(COMMIT_GRAPH));
        graphStamp = hasGraph ? now : "";
        return true;
    }

    private void advance(Cancellation cancellation) {
        if (isDeleted()) {
            discard();
        }
        CommitSource reading = source;
        String now = Checkout.stamp(root);
        if (reading == null || rulesChanged.get() || !now.equals(stamp)) {
            unfinished = true;
            source = null;
            rulesChanged.set(false);
            stamp = now;
            reading = start(cancellation);
        }
        HistoryStores open = stores;
        if (reading == null || open == null) {
            unfinished = false;
            return;
        }
        if (!reading.isComplete()) {
            List<String> reached = reading.readMore(cancellation);
            CommitList read = reading.commits();
            open.update(reading, read, reached);
            commits = read;
        }
        open.words.catchUp(cancellation);
        if (reading.isComplete()) {
            open.words.commit();
            writeGraph(cancellation);
            try {
                Files.writeString(folder.resolve(CAUGHT_UP), services.maxCommits() + stamp);
            } catch (IOException e) {
                LOG.debug("The next start will read the history of {} again", root, e);
            }
            unfinished = false;
        }
    }

    /** Null if there is no history. A query then asks git itself, and gets the cause. */
    private @Nullable CommitSource start(Cancellation cancellation) {
        Checkout current = null;
        try {
            current = Checkout.of(root, cancellation);
        } catch (CairnException e) {
            cancellation.check();
            LOG.debug("{} has no history", root, e);
        }
        if (current == null || current.head() == null) {
            discard();
            return null;
        }
        if (checkout != null && !checkout.repository().equals(current.repository())) {
            discard();
        }
        checkout = current;
        CommitSource reading = new CommitSource(
                current,
                graph(),
                new HistoryRules(root, current.repository().top(), rules.get()),
                services.maxCommits(),
                commits,
                cancellation);
        HistoryStores open = stores != null ? stores : openStores();
        stores = open;
        open.retain(Set.copyOf(reading.hashes()));
        commits = reading.commits();
        source = reading;
        return reading;
    }

    private HistoryStores openStores() {
        Path other = seed;
        seed = null;
        if (other != null && Files.isDirectory(other) && !Files.exists(folder)) {
            try {
                HistoryStores.copy(other, folder, services);
            } catch (IOException | CairnException e) {
                LOG.debug("The history of {} is read from git alone", root, e);
            }
        }
        return new HistoryStores(folder, services);
    }

    private void writeGraph(Cancellation cancellation) {
        if (checkout != null && !graphFailed && commits.total() > 0 && !stamp.equals(graphStamp)) {
            hasGraph = CommitGraph.write(checkout, folder.resolve("objects"), services.maxCommits(), cancellation);
            graphFailed = !hasGraph;
            graphStamp = stamp;
        }
    }

    private boolean isDeleted() {
        return stores != null && !Files.exists(folder.resolve(Catalog.FILE_NAME));
    }

    private void discardIfDamaged(CairnException failure) {
        if (Database.isCorruption(failure)) {
            stepping.lock();
            try {
                discard();
                unfinished = true;
            } finally {
                stepping.unlock();
            }
        }
    }

    private void discard() {
        closeStores();
        source = null;
        commits = CommitList.EMPTY;
        hasGraph = false;
        graphStamp = "";
        FileUtils.deleteQuietly(folder.toFile());
    }

    private void closeStores() {
        HistoryStores open = stores;
        stores = null;
        if (open != null) {
            open.close();
        }
    }
}
