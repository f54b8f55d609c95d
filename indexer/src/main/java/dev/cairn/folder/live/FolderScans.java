package dev.cairn.folder.live;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Progress;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.LinkState;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.FolderStores;
import dev.cairn.link.LinkPass;
import dev.cairn.projection.words.WordIndex;
import dev.cairn.source.disk.AllSources;
import dev.cairn.source.disk.DiskSource;
import dev.cairn.source.disk.RuleSources;
import dev.cairn.source.disk.Scanner;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A folder's scanning thread: each round brings the catalog, the words and the rough edges up to date. */
final class FolderScans {
    private static final Logger LOG = LoggerFactory.getLogger(FolderScans.class);
    static final String FINGERPRINT = "formats";
    private static final long PARTIAL_WORDS_NANOS = Duration.ofSeconds(10).toNanos();

    /** What a round needs from its folder, and tells it. */
    interface Owner extends SyncPass.Listener {
        FolderPolicy policy();

        /** Present while the folder is gone. */
        Optional<CairnException> absence();

        /** Present once, for a new index of a folder that another worktree has indexed. */
        Optional<Seeding> takeSeeding();

        /** Whether it has released its memory, and has had no query and no work since. */
        boolean isReleased();

        RunRecord run();

        /** The run that takes changes which the watcher or a routine scan found. */
        RunRecord runForChanges();

        void failed(Throwable cause);

        void roundsEnded();
    }

    final ScanQueue queue;
    final ChangeFeed feed;
    private final FolderStores stores;
    private final WordIndex words;
    private final EngineServices services;
    private final LinkPass linking;
    private final Owner owner;

    FolderScans(FolderStores stores, EngineServices services, LinkPass linking, RuleSources rules, Owner owner) {
        this.stores = stores;
        this.words = stores.projection(WordIndex.class);
        this.services = services;
        this.linking = linking;
        this.owner = owner;
        this.queue = new ScanQueue(() -> services.threads().execute(this::work));
        this.feed = new ChangeFeed(stores.root(), queue, rules, services);
    }

    /** Indexes some files on the caller's thread, even in the middle of a long scan. Their edges follow. */
    void refreshNow(Set<String> paths, Cancellation cancellation) {
        if (owner.absence().isPresent()) {
            markMediaMissing(cancellation);
        } else {
            runNow(paths, pass -> pass.run(paths, false), cancellation);
        }
    }

    void readPictures(Set<String> paths, Cancellation cancellation) {
        runNow(paths, pass -> pass.runPostponed(paths), cancellation);
    }

    private void runNow(Set<String> paths, Consumer<SyncPass> run, Cancellation cancellation) {
        long before = stores.catalog().position().sequence();
        try {
            run.accept(newPass(stores.catalog(), null, cancellation));
        } finally {
            // The round links the files, and has the last word if a scan stored another reading of them meanwhile.
            if (stores.catalog().position().sequence() != before) {
                queue.request(paths);
            }
        }
        if (stores.catalog().position().sequence() != before) {
            words.catchUp(cancellation);
        }
    }

    private void work() {
        for (Optional<ScanQueue.Round> next = queue.next(); next.isPresent(); next = queue.next()) {
            ScanQueue.Round round = next.get();
            try {
                scan(round);
                queue.wordsDone(
                        round, linking.remaining(LinkState.PENDING) + linking.remaining(LinkState.DEFERRED) > 0);
                link(round);
                words.commit();
                stores.catalog().compact();
            } catch (RuntimeException | Error e) {
                fail(round, e);
            } finally {
                owner.run().leaveStage();
            }
        }
        owner.roundsEnded();
    }

    private void scan(ScanQueue.Round round) {
        Optional<CairnException> absence = owner.absence();
        if (absence.isPresent()) {
            markMediaMissing(round.cancellation());
            throw absence.get();
        }
        boolean everything = round.paths().contains("");

        RunRecord run = round.thorough() ? owner.run() : null;
        report(run, new Progress("scan", 0, 0));
        Consumer<Catalog> pass = catalog -> {
            if (everything) {
                expireOutdated(catalog);
            }
            newPass(catalog, run, round.cancellation()).run(round.paths(), round.thorough());
        };
        Optional<Seeding> seeding = everything ? owner.takeSeeding() : Optional.empty();
        if (seeding.isEmpty() || !seeding.get().run(pass, round.cancellation())) {
            pass.accept(stores.catalog());
        }
        report(run, new Progress("words", 0, 1));
        // A routine scan that finds nothing opens nothing.
        if (words.hasWork() || !owner.isReleased()) {
            words.catchUp(round.cancellation());
        }
        report(run, new Progress("words", 1, 1));
        if (everything) {
            feed.scannedAll();
        }
    }

    /** Also puts the transcripts back into a catalog that was reclaimed. */
    private void markMediaMissing(Cancellation cancellation) {
        FolderPolicy policy = owner.policy();
        AllSources sources = stores.sources(DiskSource.absent(stores.root(), policy::newScanner));
        new SyncPass(sources, stores.catalog(), services, policy, new SyncPass.Listener() {}, cancellation).runMedia();
        words.catchUp(cancellation);
        words.commit();
    }

    private SyncPass newPass(Catalog catalog, @Nullable RunRecord run, Cancellation cancellation) {
        owner.absence().ifPresent(gone -> {
            throw gone;
        });
        FolderPolicy policy = owner.policy();
        return new SyncPass(
                stores.sources(new DiskSource(stores.root(), policy::newScanner, feed::listing, cancellation)),
                catalog,
                services,
                policy,
                new RoundListener(run, cancellation),
                cancellation);
    }

    private void expireOutdated(Catalog catalog) {
        String fingerprint = services.formats().fingerprint();
        if (!catalog.query(snapshot -> snapshot.note(FINGERPRINT)).equals(Optional.of(fingerprint))) {
            catalog.write(writer -> {
                writer.distrust("");
                writer.note(FINGERPRINT, fingerprint);
            });
        }
        long expiry = System.currentTimeMillis()
                - TimeUnit.DAYS.toMillis(services.engine().tombstoneDays());
        if (catalog.query(CatalogReader::tombstones).stream().anyMatch(file -> file.verifiedAtMillis() < expiry)) {
            catalog.write(writer -> writer.purge(expiry));
        }
    }

    /** Gives way to waiting paths, whose round carries on with what is left, unless someone waits for this very scan. */
    private void link(ScanQueue.Round round) {
        BooleanSupplier shouldStop =
                () -> round.cancellation().isCancelled() || (!round.thorough() && queue.hasWaiting());
        RunRecord run = round.thorough() ? owner.run() : null;
        // A query may store a file meanwhile, and endpoints are only matched when none waits.
        do {
            if (!link(LinkState.PENDING, "edges", run, shouldStop)) {
                return;
            }
            queue.firstEdgesDone(round);
            if (linking.remaining(LinkState.DEFERRED) > 0 && !link(LinkState.DEFERRED, "frameworks", run, shouldStop)) {
                return;
            }
        } while (linking.remaining(LinkState.PENDING) > 0);
        queue.edgesDone(round);
    }

    /** False if it was stopped. */
    private boolean link(LinkState state, String stage, @Nullable RunRecord run, BooleanSupplier shouldStop) {
        long total = linking.remaining(state);
        for (long left = total; left > 0; left = linking.remaining(state)) {
            report(run, new Progress(stage, Math.max(0, total - left), total));
            linking.advance(state, services.engine().threads(), shouldStop);
            if (shouldStop.getAsBoolean()) {
                return false;
            }
        }
        report(run, new Progress(stage, total, total));
        return true;
    }

    private void fail(ScanQueue.Round round, Throwable cause) {
        CairnException failure = cause instanceof CairnException known
                ? known
                : cause instanceof OutOfMemoryError
                        ? ErrorCode.LIMIT_EXCEEDED.failure(
                                cause,
                                "The engine ran out of memory on %s. Index a smaller folder, or raise its heap with -Xmx in CAIRN_JAVA_OPTS.",
                                stores.root())
                        : ErrorCode.INTERNAL.failure(
                                cause,
                                "Indexing %s failed (%s). It is tried again; the engine's log has the details.",
                                stores.root(),
                                CairnException.describe(cause));
        if (!round.cancellation().isCancelled()) {
            LOG.warn("{}", failure.getMessage(), failure.code() == ErrorCode.INTERNAL ? cause : null);
            feed.scanFailed(failure);
        }
        owner.failed(cause);
        queue.failed(round, failure);
    }

    private static void report(@Nullable RunRecord run, Progress progress) {
        if (run != null) {
            run.report(progress);
        }
    }

    private final class RoundListener implements SyncPass.Listener {
        /** Null unless someone asked for this round. */
        private final @Nullable RunRecord run;

        private final Cancellation cancellation;
        private final AtomicLong lastWords = new AtomicLong(System.nanoTime());

        RoundListener(@Nullable RunRecord run, Cancellation cancellation) {
            this.run = run;
            this.cancellation = cancellation;
        }

        @Override
        public void listed(String within, Scanner scanner) {
            owner.listed(within, scanner);
        }

        @Override
        public void walkedAll(long nanos) {
            feed.walkedAll(nanos);
        }

        @Override
        public void reading(int done, int total) {
            report(run, new Progress("files", done, total));
        }

        @Override
        public void committed(SyncPass.Counts counts) {
            if (run != null) {
                run.count(counts);
            } else if (counts.touched() > 0) {
                owner.runForChanges()
                        .count(new SyncPass.Counts(
                                counts.touched(), counts.changed(), counts.renamed(), counts.deleted()));
            }
            // A query that times out during a long scan answers from what is there.
            long last = lastWords.get();
            if (System.nanoTime() - last > PARTIAL_WORDS_NANOS && lastWords.compareAndSet(last, System.nanoTime())) {
                words.catchUp(cancellation);
            }
        }
    }
}
