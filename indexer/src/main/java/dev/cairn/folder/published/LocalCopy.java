package dev.cairn.folder.published;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.FileState;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.Texts;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.FolderStores;
import dev.cairn.model.embed.Embedder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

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

    /** A whole sentence, if a model's vectors cannot be compared with this snapshot's. */
    public Optional<String> modelMismatch(Embedder embedder) {
        return Optional.of(embedder.modelId())
                .filter(model -> !model.equals(manifest.embeddingModel()))
                .map(model ->
                        "Searching by words alone: the snapshot's vectors are of %s, and this server's model is %s. Give it the publisher's CAIRN_EMBED settings."
                                .formatted(manifest.embeddingModel(), model));
    }

    /** Opens what the first query would. A projection that another build wrote is made again from the catalog. */
    public void warmUp(Embedder embedder, Cancellation cancellation) {
        stores.projections().forEach(projection -> projection.catchUp(cancellation));
        stores.catalog().query(stores::files);
        if (modelMismatch(embedder).isEmpty()) {
            embedder.warmUp();
            stores.vectors(embedder).warmUp();
        }
    }

    /** What a `root` argument selects: a folder in the snapshot, or all of it by its name or an enclosing folder's path. */
    public String subfolder(@Nullable String argument) {
        if (argument == null || argument.isBlank()) {
            return "";
        }
        Path root = stores.root();
        Path given = AbsolutePaths.parse(argument);
        Path folder = root.resolve(given).normalize();
        if (folder.startsWith(root) && isFolder(root.relativize(folder).toString())) {
            return root.relativize(folder).toString();
        }
        if (root.startsWith(folder) || root.endsWith(given)) {
            return "";
        }
        throw ErrorCode.NOT_FOUND.failure(
                "%s is no folder of this server's snapshot, which is of %s. Leave `root` out.",
                Texts.abbreviate(argument, 200), root);
    }

    public boolean isFolder(String path) {
        return path.isEmpty()
                || stores.catalog().query(catalog -> catalog.filesWithin(path)).stream()
                        .anyMatch(file -> file.state() != FileState.DELETED
                                && !file.path().equals(path));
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
                throw ErrorCode.LIMIT_EXCEEDED.failure(
                        "The snapshot needs %d MB, and %s has %d MB free. Free some room, or set CAIRN_HOME to a larger disk.",
                        manifest.totalBytes() >> 20, folder.getParent(), room >> 20);
            }
            for (SnapshotManifest.Part part : manifest.files()) {
                cancellation.check();
                snapshots.download(manifest, part, folder);
            }
        } catch (IOException e) {
            throw ErrorCode.STORE_FAILURE.failure(
                    e,
                    "Cannot copy snapshot %s from %s (%s). Check the connection to the store, and that the data directory has room.",
                    manifest.snapshot(),
                    snapshots,
                    CairnException.describe(e));
        }
    }
}
