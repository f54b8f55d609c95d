package dev.cairn.folder.live;

import dev.cairn.api.CairnException;
import dev.cairn.catalog.Catalog;
import dev.cairn.core.Database;
import dev.cairn.core.Lines;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.FolderStores;
import dev.cairn.folder.history.FolderHistory;
import dev.cairn.format.registry.Formats;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.projection.entities.ModelOutput;
import dev.cairn.projection.ngrams.NgramIndex;
import dev.cairn.projection.words.WordIndex;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Removes from a closed index what a build that masked less has stored. The files' text goes, and the next scan reads
 * it again under the same ids. Video evidence is masked in place, and a model's output stays unless it is about a
 * secret. The options are marked last, so a run that is cut short is repeated.
 */
final class Remasking {
    private static final Logger LOG = LoggerFactory.getLogger(Remasking.class);

    private Remasking() {}

    static void ensure(Path stores, EngineServices services) {
        Optional<FolderOptions> options = FolderOptions.load(stores);
        if (!Files.isDirectory(stores)
                || options.filter(saved -> saved.masking() >= Formats.MASKING).isPresent()) {
            return;
        }
        try {
            services.videos().remask(stores);
        } catch (CairnException e) {
            requireCorruption(e, stores);
        }
        try {
            emptyCatalog(stores, services);
        } catch (CairnException e) {
            requireCorruption(e, stores);
            Catalog.delete(stores);
            Database.delete(stores.resolve(ModelOutput.FILE_NAME));
        }
        Stream.of(WordIndex.NAME, NgramIndex.NAME, "graph", FolderHistory.NAME)
                .forEach(name -> FileUtils.deleteQuietly(stores.resolve(name).toFile()));
        options.ifPresent(saved -> saved.remasked().save(stores, services.gate()));
    }

    private static void emptyCatalog(Path stores, EngineServices services) {
        String emptied = "emptied for masking " + Formats.MASKING;
        try (Catalog catalog = FolderStores.openCatalog(stores, services.gate())) {
            // Without the text, a second run could vouch for none of the output that the first one kept.
            if (!catalog.query(reader -> reader.note(FolderScans.FINGERPRINT)).equals(Optional.of(emptied))) {
                Set<String> notes = catalog.query(reader -> ModelOutput.keepUnmasked(
                        stores, reader, file -> remasked(file.path(), reader.text(file.id()))));
                catalog.write(writer -> {
                    writer.deleteAll(notes);
                    writer.note(FolderScans.FINGERPRINT, emptied);
                });
            }
            catalog.vacuum();
        }
    }

    private static Lines remasked(String path, String text) {
        return new Lines(Secrets.isCredentialFile(path) || Secrets.isPrivateKey(text) ? "" : Secrets.mask(path, text));
    }

    private static void requireCorruption(CairnException failure, Path stores) {
        if (!Database.isCorruption(failure)) {
            throw failure;
        }
        LOG.warn("A store in {} is damaged: {}", stores, failure.getMessage());
    }
}
