package dev.cairn.projection.entities;

import com.google.common.collect.Sets;
import dev.cairn.api.ContentKind;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Database;
import dev.cairn.core.Hashes;
import dev.cairn.core.Json;
import dev.cairn.core.Lines;
import dev.cairn.core.WriteGate;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What models wrote about a folder. It outlives the text that it is about, and may quote that. */
public final class ModelOutput {
    public static final String FILE_NAME = EntityTables.FILE_NAME;

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]{5,}");

    private ModelOutput() {}

    /** Whether a folder of stores, which is not open, has any. */
    public static boolean existsIn(Path stores) {
        if (!Files.exists(stores.resolve(FILE_NAME))) {
            return false;
        }
        try (EntityFile file = new EntityFile(stores, WriteGate.OPEN)) {
            return file.read(
                            database -> database.number(
                                    "SELECT EXISTS (SELECT 1 FROM answers WHERE failure IS NULL) OR EXISTS (SELECT 1 FROM purposes)"))
                    == 1;
        }
    }

    /**
     * Deletes, from stores that are not open, all but what was written about text in which masking hides nothing more.
     *
     * @param remasked gives a file's text as it would be stored now
     * @return the names of the catalog's notes that may stay
     */
    public static Set<String> keepUnmasked(Path stores, CatalogReader catalog, Function<StoredFile, Lines> remasked) {
        Set<Long> contents = new HashSet<>();
        Set<String> notes = new HashSet<>();
        Set<String> hidden = new HashSet<>();
        for (StoredFile file : existsIn(stores) ? catalog.indexedFiles() : List.<StoredFile>of()) {
            Lines text = remasked.apply(file);
            for (Chunk chunk : catalog.chunks(file.id())) {
                contents.add(Hashes.key(
                        file.kind() == ContentKind.CODE
                                ? PurposeJob.code(text, chunk)
                                : DocumentFollower.text(text, chunk)));
            }
            String stored = catalog.text(file.id());
            if (!text.text().equals(stored)) {
                hidden.addAll(Sets.difference(words(stored), words(text.text())));
            } else if (Purposes.note(catalog, file).isPresent()) {
                notes.add(Purposes.name(file));
            }
        }
        if (Files.exists(stores.resolve(FILE_NAME))) {
            keepOnly(stores, contents, hidden);
        }
        return notes;
    }

    private static Set<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
    }

    /** A request held several passages, so the answer about one may quote another's secret. */
    private static void keepOnly(Path stores, Set<Long> contents, Set<String> hidden) {
        try (EntityFile file = new EntityFile(stores, WriteGate.OPEN)) {
            file.write(database -> {
                database.forEach(
                        "SELECT content, name || ' ' || description FROM extracted UNION ALL SELECT content, description FROM relations",
                        row -> {
                            if (words(row.getString(2)).stream().anyMatch(hidden::contains)) {
                                contents.remove(row.getLong(1));
                            }
                        });
                String kept = Json.write(contents);
                List.of("answers", "extracted", "relations", "purposes")
                        .forEach(table -> database.update(
                                "DELETE FROM " + table + " WHERE content NOT IN (SELECT value FROM json_each(?))",
                                kept));
                database.script(EntityTables.FORGET_CATALOG);
            });
        }
        try (Database database = new Database(stores.resolve(FILE_NAME))) {
            database.vacuum();
        }
    }
}
