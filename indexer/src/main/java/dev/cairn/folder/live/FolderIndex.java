package dev.cairn.folder.live;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.StatusResult;
import dev.cairn.core.Database;
import dev.cairn.core.Hashes;
import dev.cairn.core.RelativePaths;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.FolderStores;
import dev.cairn.folder.QueryContext;
import dev.cairn.folder.history.FolderHistory;
import dev.cairn.format.code.CodeFormat;
import dev.cairn.link.LinkPass;
import dev.cairn.link.Linker;
import dev.cairn.link.match.EndpointMatcher;
import dev.cairn.link.registry.Linkers;
import dev.cairn.source.disk.DiskSource;
import dev.cairn.source.disk.RuleSources;
import dev.cairn.source.disk.Scanner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One indexed folder at work: its options, its runs, and the scans and jobs that keep its stores true. Thread-safe. */
public final class FolderIndex implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(FolderIndex.class);

    private final Path root;
    private final EngineServices services;
    private final FolderStores stores;
    private final FolderScans scans;
    private final FolderJobs jobs;
    private final RefineJob refinement;
    private final FolderHistory history;
    private final RuleSources rules = new RuleSources();
    private final Function<Path, FolderOptions> optionsOf;
    private final Function<Path, Path> storesOf;
    private final List<Linker> linkers;
    private final IdleState idleState = new IdleState(System.nanoTime(), this::releaseMemory);
    private final AtomicBoolean mayBeSeeded;
    private final Set<String> passedOver = new ConcurrentSkipListSet<>();
    private final Object runs = new Object();
    private volatile boolean forced;
    private volatile FolderOptions options;
    private volatile RunRecord run;
    private volatile boolean closed;
    private volatile boolean damaged;

    FolderIndex(
            Path root,
            Path folder,
            EngineServices services,
            Function<Path, FolderOptions> optionsOf,
            Function<Path, Path> storesOf) {
        this.storesOf = storesOf;
        this.optionsOf = optionsOf;
        this.root = root;
        this.services = services;
        Optional<FolderOptions> saved = FolderOptions.load(folder);
        this.options = saved.orElse(FolderOptions.initial(root));
        // An index that is made again must not start from another, which may be where its damage came from.
        this.mayBeSeeded = new AtomicBoolean(!Files.exists(folder));
        Seeding.sweep(folder);
        if (saved.isEmpty()) {
            options.save(folder, services.gate());
        }
        this.stores = new FolderStores(root, folder, services);
        this.run = new RunRecord(runId(options.runs()), 0);
        this.linkers = Linkers.all(new CodeFormat(services.data(), services.limits()));
        LinkPass linking = new LinkPass(
                Objects.toString(root.getFileName(), ""),
                stores.catalog(),
                linkers,
                EndpointMatcher::edges,
                services.workers());
        this.scans = new FolderScans(stores, services, linking, rules, new ScanOwner());
        this.jobs = new FolderJobs(services, scans.queue, this::examine);
        this.refinement = new RefineJob(stores.catalog(), linking, scans.queue::isWorking);
        jobs.share(refinement);
        stores.projections().forEach(jobs::share);
        jobs.share(new PicturesJob(stores.catalog(), scans::readPictures, jobs::isEmbedding));
        jobs.share(new VideoJob(stores.videos(), stores.frames()));
        this.history = new FolderHistory(
                root,
                folder,
                new FolderHistory.Services(
                        services.limits().maxCommits(),
                        services.workers(),
                        services.vectorCache(),
                        services.engine().threads(),
                        services.gate()),
                () -> tree()::excludes);
        jobs.share(history);
        stores.videos().onChange(path -> scans.queue.request(Set.of(path)));
    }

    public Path root() {
        return root;
    }

    public FolderStores stores() {
        return stores;
    }

    public FolderHistory history() {
        return history;
    }

    public ScanQueue queue() {
        return scans.queue;
    }

    public boolean isClosed() {
        return closed;
    }

    /** Whether the catalog was deleted or proved damaged, so that {@link Folders#renew} must replace this index. */
    public boolean isLost() {
        return damaged || stores.catalog().isReplaced();
    }

    /** Checks the catalog, if a failure speaks of a damaged database. */
    public void examine(Throwable failure) {
        if (Database.isCorruption(failure) && !damaged && !closed) {
            try {
                damaged = !stores.catalog().damage().isEmpty();
            } catch (CairnException e) {
                LOG.debug("Cannot check the catalog of {}", root, e);
            }
        }
    }

    public boolean isMissing() {
        return !Files.isDirectory(root);
    }

    public CairnException missing() {
        return ErrorCode.NOT_FOUND.failure(
                "%s is not there now. Its index is kept for %d days, and its options and video evidence until `cairn forget`.",
                root, services.engine().missingFolderDays());
    }

    /** Reads .cairn.json anew, and throws if it is wrong. */
    public FolderPolicy policy() {
        return new FolderPolicy(root, options, services, rules, optionsOf);
    }

    /** For one query. */
    public LiveTree tree() {
        DiskSource disk = new DiskSource(root, () -> policy().newScanner(), folder -> {}, new Cancellation());
        return new LiveTree(new SourceReader(services), stores.sources(disk));
    }

    /** The folders that are left out by no rule of the user's: worktrees, environments and builds' output. */
    public List<String> passedOver() {
        return Stream.concat(passedOver.stream(), policy().newScanner().nestedWorktrees().stream())
                .distinct()
                .toList();
    }

    /** Whether the last scan found more than the limits allow, so that its sub-folders need indexes of their own. */
    public boolean isRefused() {
        CairnException failure = scans.queue.failure();
        return failure != null && failure.code() == ErrorCode.LIMIT_EXCEEDED;
    }

    /** Whole sentences on what git could not tell. */
    public List<String> gitTroubles() {
        return rules.troubles();
    }

    /** Takes a request's options for a path in the folder, and begins a run. Returns its id. */
    public String start(IndexRequest request, String path) {
        synchronized (runs) {
            requireOpen();
            try {
                adopt(options.with(request, path));
            } catch (CairnException e) {
                // An index that was never scanned would pass for a complete and empty one.
                if (!scans.queue.wasAskedFor()) {
                    scan("");
                }
                throw e;
            }
            if (request.force()) {
                forced = true;
                stores.catalog().write(writer -> writer.distrust(path));
            }
            return scan(path);
        }
    }

    /** From the next scan on, what an enclosing folder's `exclude` and .cairnignore files cover is left out here too. */
    public void inheritRules(Path outer) {
        synchronized (runs) {
            FolderOptions nested = options.inside(outer);
            if (!nested.equals(options)) {
                nested.save(stores.folder(), services.gate());
                options = nested;
            }
        }
    }

    /** Begins a run, or joins the one whose scan is still going. Returns its id. */
    public String scan(String path) {
        synchronized (runs) {
            requireOpen();
            if (!scans.queue.isPending()) {
                beginRun();
            }
            jobs.all().forEach(JobRunner::resume);
            scans.feed.requestThorough(path);
            return run.id();
        }
    }

    public void cancel() {
        boolean working = scans.queue.isPending() || jobs.all().stream().anyMatch(JobRunner::isPending);
        if (working) {
            scans.queue.cancel();
            jobs.all().forEach(JobRunner::pause);
        }
    }

    public boolean hadRun(String runId) {
        String prefix = runId(0).replaceFirst("0$", "");
        return runId.matches(prefix + "[1-9]\\d{0,17}")
                && Long.parseLong(runId.substring(prefix.length())) <= options.runs();
    }

    /** Queues what the watcher has seen, so that what follows can wait for it. */
    public void noticeChanges() {
        scans.feed.flush();
    }

    /** Like {@link #noticeChanges}; where a watcher is expected and there is none, it scans. False if it may have missed some. */
    public boolean noticeChangesForQuery(boolean expectsWatcher) {
        idleState.asked(System.nanoTime());
        if (isMissing() && scans.queue.failure() == null) {
            // No watcher reports that a drive was pulled.
            scans.queue.request(Set.of(""));
        }
        return scans.feed.flushForQuery(expectsWatcher);
    }

    public void refreshNow(Set<String> paths, Cancellation cancellation) {
        scans.refreshNow(paths, cancellation);
    }

    /** How many files still have rough edges. */
    public long unrefined() {
        return refinement.remaining();
    }

    public Optional<String> watcherTrouble() {
        return scans.feed.trouble();
    }

    public RunRecord run() {
        return run;
    }

    public StatusResult.Run describeRun() {
        return run.describe(stores.embedded());
    }

    /** Closes and forgets what the next query or edit can open or read again. The folder stays watched. */
    public void releaseMemory() {
        linkers.forEach(Linker::releaseMemory);
        history.releaseMemory();
        stores.releaseMemory();
    }

    @Override
    public void close() {
        synchronized (runs) {
            closed = true;
        }
        scans.feed.close();
        scans.queue.close();
        jobs.close();
        history.close();
        stores.close();
    }

    IdleState idleState() {
        return idleState;
    }

    FolderJobs jobs() {
        return jobs;
    }

    void setWatched(boolean watched) {
        if (watched) {
            scans.feed.startWatching();
        } else {
            scans.feed.close();
        }
    }

    /** Work that fails again and again does not keep the engine alive. */
    public boolean isBusy() {
        return scans.queue.isPending()
                || (scans.queue.covers(QueryContext.Need.EDGES)
                        && !scans.queue.isCancelled()
                        && jobs.all().stream().anyMatch(runner -> runner.isPending() && runner.error() == null));
    }

    boolean isIdle() {
        return run.isFinished() && !scans.feed.isGathering();
    }

    void tick(boolean inUse) {
        scans.feed.tick(inUse);
        jobs.wake();
        if (!run.isFinished()) {
            idleState.worked(System.nanoTime());
            if (!isBusy()) {
                run.finish();
            }
        }
    }

    /** Once the index is closed, puts back the options of one whose stores were deleted under it. */
    void keepOptions() {
        options.save(stores.folder(), services.gate());
    }

    private void requireOpen() {
        if (closed) {
            throw ErrorCode.NOT_INDEXED.failure("The index was closed during this call. Try again.");
        }
    }

    private void adopt(FolderOptions wanted) {
        new FolderPolicy(root, wanted, services, rules, optionsOf).newScanner();
        if (!wanted.equals(options)) {
            wanted.save(stores.folder(), services.gate());
            options = wanted;
        }
    }

    private void beginRun() {
        options = options.withNextRun();
        run = new RunRecord(runId(options.runs()), stores.embedded());
        try {
            options.save(stores.folder(), services.gate());
        } catch (CairnException e) {
            // Only the count of runs would be lost, and an index on a full disk should still answer.
            LOG.debug("Cannot count a run of {}", root, e);
        }
    }

    private String runId(long number) {
        return HexFormat.of().toHexDigits((int) Hashes.key(root.toString())) + "-" + number;
    }

    private final class ScanOwner implements FolderScans.Owner {
        @Override
        public FolderPolicy policy() {
            return FolderIndex.this.policy();
        }

        @Override
        public Optional<CairnException> absence() {
            return isMissing() ? Optional.of(missing()) : Optional.empty();
        }

        @Override
        public Optional<Seeding> takeSeeding() {
            Optional<Siblings.Sibling> sibling = mayBeSeeded.getAndSet(false) && !forced
                    ? Siblings.best(root, storesOf, services.formats().fingerprint())
                    : Optional.empty();
            sibling.map(Siblings.Sibling::stores).ifPresent(history::startFrom);
            return sibling.map(found -> new Seeding(stores, found, services.gate(), () -> forced));
        }

        @Override
        public boolean isReleased() {
            return idleState.isReleased();
        }

        @Override
        public RunRecord run() {
            return run;
        }

        @Override
        public RunRecord runForChanges() {
            synchronized (runs) {
                if (run.isFinished()) {
                    beginRun();
                }
                return run;
            }
        }

        @Override
        public void listed(String within, Scanner scanner) {
            passedOver.removeIf(path -> RelativePaths.isWithin(path, within));
            passedOver.addAll(scanner.passedOver());
            // A change of rules has its whole folder scanned.
            if (Files.isDirectory(root.resolve(within))) {
                history.checkRulesAgain();
            }
        }

        @Override
        public void failed(Throwable cause) {
            examine(cause);
        }

        @Override
        public void roundsEnded() {
            jobs.wake();
        }
    }
}
