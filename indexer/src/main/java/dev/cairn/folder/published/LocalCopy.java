package dev.cairn.folder.published;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.catalog.Catalog;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.FolderStores;
import dev.cairn.model.embed.Embedder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.FileUtils;

/** One snapshot on this machine's disk, open. It counts its users, and the last to leave deletes it. Thread-safe. */
public final class LocalCopy implements AutoCloseable {
    private final SnapshotManifest manifest;
    private final FolderStores stores;
    private final AtomicInteger users = new AtomicInteger(1);

    private LocalCopy(SnapshotManifest manifest, FolderStores stores) {
        this.manifest = manifest;
        this.stores = stores;
    }

    /** The caller is its first user. */
    public static LocalCopy fetch(
            SnapshotStore snapshots, String snapshot, Path parent, EngineServices services, Cancellation cancellation) {
        SnapshotManifest manifest = snapshots.manifest(snapshot);
        Path folder = parent.resolve(UUID.randomUUID().toString());
        try {
            download(snapshots, manifest, folder, cancellation);
            FolderStores stores = new FolderStores(manifest.status().root(), folder, services);
            // A catalog that is missing or that SQLite rejects has just been replaced by an empty one.
            if (stores.catalog().position().catalog() != manifest.catalog()) {
                stores.close();
                throw snapshots.damaged(
                        SnapshotStore.key(snapshot, Catalog.FILE_NAME), "it is not this snapshot's catalog");
            }
            return new LocalCopy(manifest, stores);
        } catch (RuntimeException e) {
            FileUtils.deleteQuietly(folder.toFile());
            throw e;
        }
    }

    public SnapshotManifest manifest() {
        return manifest;
    }

    public FolderStores stores() {
        return stores;
    }

    /** Whether a model's vectors may be compared with this snapshot's. */
    public boolean isEmbeddedBy(Embedder embedder) {
        return embedder.modelId().equals(manifest.embeddingModel());
    }

    /** Opens what the first query would. Words that another build analysed are made again from the catalog. */
    public void warmUp(Embedder embedder, Cancellation cancellation) {
        stores.words().catchUp(cancellation);
        stores.entities().catchUp(cancellation);
        stores.catalog().query(stores::files);
        if (isEmbeddedBy(embedder)) {
            embedder.warmUp();
            stores.vectors(embedder).warmUp();
        }
    }

    /** Adds a user, who must close it. False if it is gone already. */
    public boolean tryUse() {
        return users.getAndUpdate(count -> count == 0 ? 0 : count + 1) > 0;
    }

    @Override
    public void close() {
        if (users.decrementAndGet() == 0) {
            try {
                stores.close();
            } finally {
                FileUtils.deleteQuietly(stores.folder().toFile());
            }
        }
    }

    private static void download(
            SnapshotStore snapshots, SnapshotManifest manifest, Path folder, Cancellation cancellation) {
        try {
            long room = Files.getFileStore(Files.createDirectories(folder)).getUsableSpace();
            if (manifest.totalBytes() > room) {
                throw new CairnException(
                        ErrorCode.LIMIT_EXCEEDED,
                        "The snapshot needs %d MB, and %s has %d MB free. Free some room, or set CAIRN_HOME to a larger disk."
                                .formatted(manifest.totalBytes() >> 20, folder.getParent(), room >> 20));
            }
            for (SnapshotManifest.Part part : manifest.files()) {
                cancellation.check();
                snapshots.download(manifest, part, folder);
            }
        } catch (IOException e) {
            throw new CairnException(
                    ErrorCode.STORE_FAILURE,
                    "Cannot copy snapshot %s from %s (%s). Check the connection to the store, and that the data directory has room."
                            .formatted(manifest.snapshot(), snapshots, CairnException.describe(e)),
                    e);
        }
    }
}
