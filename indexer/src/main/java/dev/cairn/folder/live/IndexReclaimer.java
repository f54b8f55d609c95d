package dev.cairn.folder.live;

import dev.cairn.catalog.Catalog;
import dev.cairn.folder.EngineServices;
import dev.cairn.projection.entities.ModelOutput;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.apache.commons.io.FileUtils;

/** Frees the disk of the index of a folder that has been gone for `engine.missingFolderDays`. */
final class IndexReclaimer {
    /** Its time says since when the folder is gone. It is empty until the index has been reclaimed. */
    private static final String MARKER = "missing-since";

    private final Path stores;
    private final Path marker;
    private final EngineServices services;

    IndexReclaimer(Path stores, EngineServices services) {
        this.stores = stores;
        this.marker = stores.resolve(MARKER);
        this.services = services;
    }

    /** Records whether the folder is there, and returns whether it is time to {@link #run}. */
    boolean isDue(Path root) throws IOException {
        if (!Files.notExists(root)) {
            Files.deleteIfExists(marker);
            return false;
        }
        if (!Files.exists(marker)) {
            Files.write(marker, new byte[0]);
        }
        Instant since = Files.getLastModifiedTime(marker).toInstant();
        return Files.size(marker) == 0
                && !since.plus(Duration.ofDays(services.engine().missingFolderDays()))
                        .isAfter(Instant.now());
    }

    /** Deletes what can be made again from the files. Returns whether that was all. The index must be closed. */
    boolean run() throws IOException {
        boolean keepsSome =
                FolderOptions.load(stores).filter(FolderOptions::holdsChoices).isPresent()
                        || services.videos().hasEvidence(stores)
                        || ModelOutput.existsIn(stores);
        services.videos().forget(stores);
        if (!keepsSome) {
            FileUtils.deleteDirectory(stores.toFile());
            return true;
        }
        Catalog.delete(stores);
        for (File projection : Objects.requireNonNullElse(stores.toFile().listFiles(File::isDirectory), new File[0])) {
            FileUtils.deleteDirectory(projection);
        }
        Files.writeString(marker, "reclaimed\n");
        return false;
    }
}
