package dev.cairn.folder.dependencies;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Database;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.FolderStores;
import dev.cairn.format.registry.Formats;
import dev.cairn.projection.words.WordIndex;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The catalog and the word index of all packages. They are one of each, so that a search over a thousand packages opens
 * two stores and ranks on one scale. Nothing is opened or created before it is needed. Thread-safe.
 */
final class PackageStore implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(PackageStore.class);
    private static final String VERSION = "version";
    /** Holds an empty file for each package, whose time says when it was last used. */
    private static final String USED = "used";

    record Open(Catalog catalog, WordIndex words) {}

    private final EngineServices services;
    private final Path folder;
    private final String version;
    private @Nullable Open open;
    private boolean closed;

    /** Deletes at once what another build or other settings have stored, which may be masked less. */
    PackageStore(EngineServices services) {
        this.services = services;
        this.folder = services.data().cache().resolve("packages");
        this.version = services.formats().fingerprint() + "/" + Formats.MASKING;
        if (!isCurrent()) {
            delete();
        }
    }

    synchronized Open open() {
        if (closed) {
            throw ErrorCode.CANCELLED.failure("The engine is stopping. Try again.");
        }
        if (open != null && open.catalog().isReplaced()) {
            delete();
        }
        if (open == null) {
            open = openStores();
        }
        return open;
    }

    /** Empty while no package was ever indexed. */
    Optional<Catalog> existingCatalog() {
        return Files.exists(folder.resolve(Catalog.FILE_NAME)) ? Optional.of(open().catalog()) : Optional.empty();
    }

    /** Keeps a package from being reclaimed. Call it before its files are looked up. */
    synchronized void use(String key) {
        open();
        try {
            FileUtils.touch(folder.resolve(USED).resolve(key).toFile());
        } catch (IOException e) {
            throw services.data().unusable(e);
        }
    }

    /** After a failure: deletes the store if it is damaged, and returns whether another attempt is worthwhile. */
    synchronized boolean recovers(CairnException failure) {
        boolean lost = Database.isCorruption(failure)
                || (open != null && open.catalog().isReplaced());
        if (lost) {
            LOG.warn("The store in {} is damaged or gone, and is built again from the packages", folder);
            delete();
        }
        return lost;
    }

    /** Removes the packages that no query has used for `engine.unusedPackageDays`. */
    synchronized void reclaim() {
        long before = System.currentTimeMillis()
                - Duration.ofDays(services.engine().unusedPackageDays()).toMillis();
        File[] all = Objects.requireNonNullElse(folder.resolve(USED).toFile().listFiles(), new File[0]);
        List<File> due =
                Stream.of(all).filter(mark -> mark.lastModified() < before).toList();
        if (closed || due.isEmpty()) {
            return;
        }
        if (due.size() == all.length) {
            delete();
            return;
        }
        Open stores = open();
        for (File mark : due) {
            List<StoredFile> files = stores.catalog().query(catalog -> catalog.filesWithin(mark.getName()));
            stores.catalog().write(writer -> {
                files.forEach(file -> writer.delete(file.id()));
                writer.deleteNotes(mark.getName());
            });
            FileUtils.deleteQuietly(mark);
        }
        // The words must learn of the deletions before their tombstones go.
        stores.words().step(new Cancellation());
        stores.catalog().write(writer -> writer.purge(Long.MAX_VALUE));
        stores.catalog().compact();
    }

    @Override
    public synchronized void close() {
        closed = true;
        release();
    }

    private Open openStores() {
        try {
            if (!isCurrent()) {
                delete();
                Files.createDirectories(folder);
                Files.writeString(folder.resolve(VERSION), version);
            }
        } catch (IOException e) {
            throw services.data().unusable(e);
        }
        Catalog catalog = FolderStores.openCatalog(folder, services.gate());
        return new Open(catalog, new WordIndex(folder, catalog, services.workers(), services.gate()));
    }

    private boolean isCurrent() {
        try {
            return Files.readString(folder.resolve(VERSION)).equals(version);
        } catch (IOException absent) {
            return false;
        }
    }

    private void delete() {
        release();
        FileUtils.deleteQuietly(folder.toFile());
    }

    private void release() {
        Open stores = open;
        open = null;
        if (stores != null) {
            try {
                stores.words().close();
            } finally {
                stores.catalog().close();
            }
        }
    }
}
