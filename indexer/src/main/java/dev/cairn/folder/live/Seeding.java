package dev.cairn.folder.live;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ContentKind;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogCopy;
import dev.cairn.catalog.CatalogWriter;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.WriteGate;
import dev.cairn.folder.FolderStores;
import dev.cairn.link.registry.Linkers;
import dev.cairn.projection.Projection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Starts a new index from that of another worktree. The copy is a draft, which no query sees, until a scan of this folder
 * has put it right. A crash leaves the catalog empty or right, and each projection knows which catalog it follows.
 */
final class Seeding {
    private static final Logger LOG = LoggerFactory.getLogger(Seeding.class);
    private static final String DRAFT = "seed";

    private final FolderStores stores;
    private final Siblings.Sibling sibling;
    private final WriteGate gate;
    private final Path draft;
    private final BooleanSupplier forced;

    /** @param forced whether someone has since asked for files to be read again */
    Seeding(FolderStores stores, Siblings.Sibling sibling, WriteGate gate, BooleanSupplier forced) {
        this.forced = forced;
        this.stores = stores;
        this.sibling = sibling;
        this.gate = gate;
        this.draft = stores.folder().resolve(DRAFT);
    }

    /** Deletes what a crash left in a folder of stores. */
    static void sweep(Path stores) {
        FileUtils.deleteQuietly(stores.resolve(DRAFT).toFile());
    }

    /**
     * False if the folder's own catalog still needs the scan.
     *
     * @param scan brings a catalog into line with the whole folder
     */
    boolean run(Consumer<Catalog> scan, Cancellation cancellation) {
        try {
            Files.createDirectories(draft);
            // These come first, since a projection may be behind its catalog, but never ahead.
            List<Projection> linked =
                    stores.openProjections().stream().filter(this::link).toList();
            CatalogCopy.copy(sibling.stores(), draft, gate);
            try (Catalog copy = new Catalog(draft, gate)) {
                reconcile(copy, scan);
            }
            // SQLite closes without an error when it cannot move its log into the file, as on a full disk.
            if (Files.exists(draft.resolve(Catalog.FILE_NAME + "-wal"))) {
                throw new IOException("the corrected copy could not be saved");
            }
            stores.catalog().replaceWith(draft, cancellation);
            if (forced.getAsBoolean()) {
                stores.catalog().write(writer -> writer.distrust(""));
            }
            linked.forEach(this::adopt);
            LOG.info("The index of {} starts from that of {}", stores.root(), sibling.root());
            return true;
        } catch (IOException | RuntimeException e) {
            cancellation.check();
            LOG.info("{} is indexed from its files alone: {}", stores.root(), CairnException.describe(e));
            return false;
        } finally {
            sweep(stores.folder());
        }
    }

    private void reconcile(Catalog copy, Consumer<Catalog> scan) {
        // A transcript follows from the other folder's evidence, whatever is on the disk here.
        List<StoredFile> media = copy.query(reader -> reader.filesOf(ContentKind.MEDIA));
        if (!media.isEmpty()) {
            copy.write(writer -> media.forEach(file -> writer.delete(file.id())));
        }
        boolean usedName = copy.query(Linkers::useFolderName);
        scan.accept(copy);
        boolean renamed =
                !Objects.equals(sibling.root().getFileName(), stores.root().getFileName());
        if (renamed && (usedName || copy.query(Linkers::useFolderName))) {
            copy.write(CatalogWriter::linkAllAgain);
        }
        copy.write(CatalogWriter::forgetDeletedNames);
    }

    private boolean link(Projection projection) {
        try {
            projection.linkFiles(sibling.stores(), draft);
            return true;
        } catch (IOException | RuntimeException e) {
            // Damaged bytes make Lucene throw almost anything.
            logRebuild(projection, e);
            return false;
        }
    }

    private void adopt(Projection projection) {
        try {
            projection.adoptFiles(draft);
        } catch (IOException e) {
            logRebuild(projection, e);
        }
    }

    private void logRebuild(Projection projection, Exception cause) {
        LOG.info(
                "Building {} of {} from the catalog: {}",
                projection.name(),
                stores.root(),
                CairnException.describe(cause));
    }
}
