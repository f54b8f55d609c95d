package dev.cairn.team;

import dev.cairn.catalog.Catalog;
import dev.cairn.core.CairnException;
import dev.cairn.core.Cancellation;
import dev.cairn.core.ErrorCode;
import dev.cairn.embed.Embedder;
import dev.cairn.index.FolderStores;
import dev.cairn.index.Workshop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.FileUtils;

/** One snapshot on this machine's disk, open. It counts its users, and the last to leave deletes it. Thread-safe. */
final class LocalCopy implements AutoCloseable {
    private final Manifest manifest;
    private final FolderStores stores;
    private final AtomicInteger users = new AtomicInteger(1);

    private LocalCopy(Manifest manifest, FolderStores stores) {
        this.manifest = manifest;
        this.stores = stores;
    }

    /** The caller is its first user. */
    static LocalCopy fetch(Shelf shelf, String snapshot, Path parent, Workshop workshop, Cancellation cancellation) {
        Manifest manifest = shelf.manifest(snapshot);
        Path folder = parent.resolve(UUID.randomUUID().toString());
        try {
            download(shelf, manifest, folder, cancellation);
            FolderStores stores = new FolderStores(manifest.status().root(), folder, workshop);
            // A catalog that is missing or that SQLite rejects has just been replaced by an empty one.
            if (stores.catalog().position().catalog() != manifest.catalog()) {
                stores.close();
                throw shelf.damaged(Shelf.key(snapshot, Catalog.FILE_NAME), "it is not this snapshot's catalog");
            }
            return new LocalCopy(manifest, stores);
        } catch (RuntimeException e) {
            FileUtils.deleteQuietly(folder.toFile());
            throw e;
        }
    }

    Manifest manifest() {
        return manifest;
    }

    FolderStores stores() {
        return stores;
    }

    /** Whether a model's vectors may be compared with this snapshot's. */
    boolean isEmbeddedBy(Embedder embedder) {
        return embedder.modelId().equals(manifest.embeddingModel());
    }

    /** Opens what the first query would. Words that another build analysed are made again from the catalog. */
    void warmUp(Embedder embedder, Cancellation cancellation) {
        stores.words().catchUp(cancellation);
        stores.graph().entities().follow(cancellation);
        stores.catalog().query(stores::files);
        if (isEmbeddedBy(embedder)) {
            embedder.warmUp();
            stores.vectors(embedder).warmUp();
        }
    }

    /** Adds a user, who must close it. False if it is gone already. */
    boolean tryUse() {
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

    private static void download(Shelf shelf, Manifest manifest, Path folder, Cancellation cancellation) {
        try {
            long room = Files.getFileStore(Files.createDirectories(folder)).getUsableSpace();
            if (manifest.totalBytes() > room) {
                throw new CairnException(
                        ErrorCode.LIMIT_EXCEEDED,
                        "The snapshot needs %d MB, and %s has %d MB free. Free some room, or set CAIRN_HOME to a larger disk."
                                .formatted(manifest.totalBytes() >> 20, folder.getParent(), room >> 20));
            }
            for (Manifest.Part part : manifest.files()) {
                cancellation.check();
                shelf.download(manifest, part, folder);
            }
        } catch (IOException e) {
            throw new CairnException(
                    ErrorCode.STORE_FAILURE,
                    "Cannot copy snapshot %s from %s (%s). Check the connection to the store, and that the data directory has room."
                            .formatted(manifest.snapshot(), shelf, CairnException.describe(e)),
                    e);
        }
    }
}
