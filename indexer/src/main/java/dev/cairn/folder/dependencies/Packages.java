package dev.cairn.folder.dependencies;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.StoredFile;
import dev.cairn.folder.Dependencies;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.FolderSelector;
import dev.cairn.query.search.FileTable;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An engine's store of packages, and the work on it. Thread-safe. */
public final class Packages implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Packages.class);
    private static final Duration RECLAIM_INTERVAL = Duration.ofDays(1);

    final EngineServices services;
    final PackageStore store;
    final IndexQueue queue;
    private long nextReclaim = System.nanoTime();
    private FileTable lastSearched = FileTable.EMPTY;

    public Packages(EngineServices services) {
        this.services = services;
        this.store = new PackageStore(services);
        this.queue = new IndexQueue(store, services);
        reclaimIfDue();
    }

    /** For one front. */
    public Dependencies seenThrough(FolderAccess access, FolderSelector selector) {
        reclaimIfDue();
        return new LiveDependencies(this, access, selector, new RecentListings());
    }

    public boolean isBusy() {
        return queue.isBusy();
    }

    @Override
    public void close() {
        try (store) {
            queue.close();
        }
    }

    /** The file as it is now, which is indexed if need be. Empty if the package has none there. */
    Optional<PackageFile> index(InstalledPackage installed, String path, Cancellation cancellation) {
        return installed.item(path).map(item -> {
            store.use(StoredPath.keyOf(installed.dependency()));
            Catalog catalog = store.open().catalog();
            PackageFile file = PackageFile.read(installed.dependency(), item, catalog, services, cancellation);
            return PackageFile.store(List.of(file), catalog).get(0);
        });
    }

    /** Runs again if the store proves damaged. */
    <T> T withRepair(Supplier<T> query) {
        try {
            return query.get();
        } catch (CairnException e) {
            if (!store.recovers(e)) {
                throw e;
            }
            return query.get();
        }
    }

    /** Stored files never change, so a search takes over what the last one derived from them. */
    synchronized FileTable tableOf(Set<Integer> fileIds, IntFunction<Optional<StoredFile>> files) {
        lastSearched = lastSearched.of(fileIds, files);
        return lastSearched;
    }

    private synchronized void reclaimIfDue() {
        if (System.nanoTime() - nextReclaim >= 0 && !queue.isBusy()) {
            nextReclaim = System.nanoTime() + RECLAIM_INTERVAL.toNanos();
            services.threads().execute(() -> {
                try {
                    store.reclaim();
                } catch (CairnException e) {
                    LOG.debug("Cannot reclaim unused packages", e);
                    store.recovers(e);
                }
            });
        }
    }
}
