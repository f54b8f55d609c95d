package dev.cairn.folder.live;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.catalog.Catalog;
import dev.cairn.core.Threads;
import dev.cairn.folder.EngineServices;
import dev.cairn.media.VideoLibraries;
import dev.cairn.model.embed.Embedder;
import dev.cairn.source.disk.RuleSources;
import dev.cairn.source.disk.Scanner;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The data directory's indexes. A folder is open while a front uses it or it has work, and a little longer. Thread-safe. */
public final class Folders implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Folders.class);
    private static final long BUSY_TICK_MILLIS = 50;
    /** A query takes in the watcher's reports itself, so this delays only work that nobody waits for. */
    private static final long IDLE_TICK_MILLIS = 300;

    private static final long LINGER_NANOS = Duration.ofMinutes(5).toNanos();

    private static final long RECLAIM_INTERVAL_MINUTES = 10;

    private static final class Open {
        final FolderIndex index;
        int users;
        int watchers;
        long lastUsed = System.nanoTime();

        Open(FolderIndex index) {
            this.index = index;
        }
    }

    private final EngineServices services;
    private final Set<Path> known = new ConcurrentSkipListSet<>();
    private final Map<Path, Open> open = new ConcurrentHashMap<>();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(Threads.named("watch"));
    private final ScheduledFuture<?> reclaiming;
    private final IdleFolders idleFolders;
    private ScheduledFuture<?> nextTick;

    public Folders(EngineServices services) {
        this.services = services;
        this.idleFolders =
                new IdleFolders(Duration.ofSeconds(services.engine().idleReleaseSeconds()), services.threads());
        try (DirectoryStream<Path> stores =
                Files.newDirectoryStream(Files.createDirectories(services.data().indexes()))) {
            stores.forEach(this::adopt);
        } catch (IOException e) {
            throw ErrorCode.STORE_FAILURE.failure(
                    e,
                    "Cannot use %s (%s). Make it writable, or set CAIRN_HOME to another folder.",
                    services.data().indexes(),
                    CairnException.describe(e));
        }
        synchronized (this) {
            nextTick = timer.schedule(this::tick, BUSY_TICK_MILLIS, TimeUnit.MILLISECONDS);
            // On a thread of its own, since a look at a lost network drive can take minutes.
            reclaiming = timer.scheduleWithFixedDelay(
                    () -> services.threads().execute(() -> known.forEach(this::reclaim)),
                    0,
                    RECLAIM_INTERVAL_MINUTES,
                    TimeUnit.MINUTES);
        }
    }

    private void adopt(Path stores) {
        FolderOptions.load(stores).ifPresent(options -> known.add(Path.of(options.root())));
        try {
            upgrade(stores);
        } catch (CairnException e) {
            LOG.warn("Cannot upgrade {}; it stays closed until that succeeds: {}", stores, e.getMessage());
        }
    }

    /** For a closed index. Version 1's vectors of transcripts go to the cache, so that no model is asked for them again. */
    private void upgrade(Path stores) {
        try {
            VideoLibraries.textVectorsOfVersion1(stores).forEach(services.vectorCache()::adopt);
        } catch (CairnException e) {
            LOG.warn("The vectors of the transcripts in {} are made again: {}", stores, e.getMessage());
        }
        Remasking.ensure(stores, services);
    }

    /** The rules of a folder, without opening its index. Throws if its .cairn.json is wrong. */
    public Scanner scannerOf(Path root) {
        return new FolderPolicy(root, optionsOf(root), services, new RuleSources(), this::optionsOf).newScanner();
    }

    /** Every folder that has an index, each before those inside it. */
    public List<Path> known() {
        return List.copyOf(known);
    }

    /** Opens the folder's index, or makes one. The caller starts a scan. */
    public synchronized FolderLease lease(Path root, Embedder embedder, boolean watch) {
        Open entry = entryOf(root);
        FolderLease lease = new FolderLease(entry.index, embedder, () -> release(entry, watch));
        entry.users++;
        entry.watchers += watch ? 1 : 0;
        entry.index.setWatched(entry.watchers > 0);
        if (watch && entry.watchers == 1) {
            lease.warmUp(services.threads());
        }
        return lease;
    }

    /** Runs something on an index that is kept open meanwhile, with no front's models at work on it. */
    public void visit(Path root, Consumer<FolderIndex> visitor) {
        Open entry;
        synchronized (this) {
            entry = entryOf(root);
            entry.users++;
        }
        try {
            visitor.accept(entry.index);
        } finally {
            release(entry, false);
        }
    }

    public synchronized void forget(Path root) {
        if (!known.contains(root)) {
            throw ErrorCode.NOT_INDEXED.failure(
                    "%s has no index. `cairn status` lists the folders that have one.", root);
        }
        close(root);
        try {
            FileUtils.deleteDirectory(storesOf(root).toFile());
        } catch (IOException e) {
            throw ErrorCode.STORE_FAILURE.failure(
                    e, "Cannot delete %s (%s). Delete it by hand.", storesOf(root), CairnException.describe(e));
        }
        known.remove(root);
        services.videos().forget(storesOf(root));
    }

    /** Deletes a damaged catalog, keeping the folder's options; the next use builds it again from the files. */
    public synchronized void renew(FolderIndex lost) {
        if (!lost.isClosed()) {
            LOG.warn("The catalog of {} is damaged or gone, and is built again from the files", lost.root());
            close(lost.root());
            Catalog.delete(storesOf(lost.root()));
            lost.keepOptions();
        }
    }

    public boolean isBusy() {
        return open.values().stream().anyMatch(entry -> entry.index.isBusy());
    }

    @Override
    public synchronized void close() {
        nextTick.cancel(false);
        reclaiming.cancel(false);
        timer.shutdown();
        open.keySet().forEach(this::close);
    }

    private Open entryOf(Path root) {
        if (timer.isShutdown()) {
            throw ErrorCode.CANCELLED.failure("The engine is stopping. Try again.");
        }
        Open entry = open.computeIfAbsent(root, unused -> {
            upgrade(storesOf(root));
            return new Open(new FolderIndex(root, storesOf(root), services, this::optionsOf, this::storesOf));
        });
        known.add(root);
        return entry;
    }

    private FolderOptions optionsOf(Path root) {
        return FolderOptions.load(storesOf(root)).orElseGet(() -> FolderOptions.initial(root));
    }

    private void reclaim(Path root) {
        IndexReclaimer index = new IndexReclaimer(storesOf(root), services);
        try {
            if (index.isDue(root)) {
                synchronized (this) {
                    if (!timer.isShutdown() && known.contains(root) && index.isDue(root)) {
                        LOG.info("Reclaiming the index of {}, which is gone", root);
                        close(root);
                        if (index.run()) {
                            known.remove(root);
                        }
                    }
                }
            }
        } catch (IOException | CairnException e) {
            LOG.debug("Cannot reclaim the index of {}", root, e);
        }
    }

    private Path storesOf(Path root) {
        return services.data().storesOf(root);
    }

    private synchronized void release(Open entry, boolean watched) {
        entry.users--;
        entry.watchers -= watched ? 1 : 0;
        entry.lastUsed = System.nanoTime();
        entry.index.setWatched(entry.watchers > 0 && !entry.index.isClosed());
    }

    private void close(Path root) {
        Open entry = open.remove(root);
        if (entry != null) {
            entry.index.close();
        }
    }

    private synchronized void tick() {
        open.forEach((root, entry) -> {
            try {
                closeOrAdvance(entry);
            } catch (RuntimeException | Error e) {
                // One folder's fault must not stop the timer.
                LOG.debug("Cannot advance {}", root, e);
            }
        });
        if (!timer.isShutdown()) {
            idleFolders.tick(
                    open.values().stream().map(entry -> entry.index.idleState()).toList(), System.nanoTime());
            boolean idle = open.values().stream().allMatch(entry -> entry.index.isIdle());
            nextTick = timer.schedule(this::tick, idle ? IDLE_TICK_MILLIS : BUSY_TICK_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private void closeOrAdvance(Open entry) {
        FolderIndex index = entry.index;
        boolean lingered = System.nanoTime() - entry.lastUsed > LINGER_NANOS;
        if (entry.users == 0 && (index.isLost() || (lingered && !index.isBusy()))) {
            close(index.root());
        } else if (index.isLost()) {
            renew(index);
        } else {
            index.tick(entry.users > 0);
        }
    }
}
