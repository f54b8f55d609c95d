package dev.cairn.projection.entities;

import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Json;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The lines that a model wrote on a file's symbols. They are a note of the catalog, so that projections follow them. */
public final class Purposes {
    private static final String NOTE_KIND = "purposes";

    /**
     * Stored as JSON: add components, and rename none.
     *
     * @param hash of the file that the lines are about
     * @param failure why some symbols have none
     */
    record Note(
            String hash,
            String model,
            Map<Long, String> byChunk,
            @Nullable String failure) {}

    private Purposes() {}

    /** By chunk id; empty unless purposes are switched on and written for the file as it is now. */
    public static Map<Long, String> of(CatalogReader catalog, StoredFile file) {
        return note(catalog, file).map(Note::byChunk).orElse(Map.of());
    }

    static Optional<Note> note(CatalogReader catalog, StoredFile file) {
        return catalog.note(name(file))
                .map(json -> Json.read(json, Note.class))
                .filter(note -> note.hash().equals(file.hash()));
    }

    /** Counts as a change of the file, unless that has changed meanwhile. */
    static void write(Catalog catalog, StoredFile file, Note note) {
        catalog.write(writer -> catalog.query(reader -> reader.file(file.id()))
                .filter(now -> now.isIndexed() && now.hash().equals(note.hash()))
                .ifPresent(now -> writer.annotate(now.id(), NOTE_KIND, Json.write(note))));
    }

    static String name(StoredFile file) {
        return NOTE_KIND + "/" + file.id();
    }
}
