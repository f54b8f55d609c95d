package dev.cairn.catalog;

import dev.cairn.api.ErrorCode;
import dev.cairn.core.Database;
import dev.cairn.core.WriteGate;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Copies one snapshot of a catalog, which may be in use, for another folder. The copy has an identity and ids of its own,
 * and the first one's projections can follow it from where they are.
 */
public final class CatalogCopy {
    /** The columns of a table that hold ids. */
    private record Ids(Set<String> ofFiles, Set<String> ofChunks) {
        static final Ids NONE = new Ids(Set.of(), Set.of());
    }

    private static final Map<String, Ids> TABLES = Map.of(
            "counters", Ids.NONE,
            "notes", Ids.NONE,
            "files", new Ids(Set.of("id"), Set.of()),
            "contents", new Ids(Set.of("file"), Set.of()),
            "chunks", new Ids(Set.of(), Set.of("id")),
            "providers", new Ids(Set.of("file"), Set.of()),
            "dependents", new Ids(Set.of("file"), Set.of()),
            "edges", new Ids(Set.of(), Set.of("from_id", "to_id")),
            "endpoints", new Ids(Set.of("file"), Set.of("chunk", "subject")),
            "text_readers", new Ids(Set.of("file", "reader"), Set.of()));

    private static final SecureRandom RANDOM = new SecureRandom();

    private CatalogCopy() {}

    /** How many files of the catalog in a folder of stores have their final edges, if it has a note of this value. */
    public static long finishedFiles(Path stores, String note, String value) {
        try (Database database = Database.existing(stores.resolve(Catalog.FILE_NAME))) {
            Optional<String> found =
                    database.first("SELECT value FROM notes WHERE name = ?", row -> row.getString(1), note);
            return found.equals(Optional.of(value))
                    ? database.number("SELECT count(*) FROM files WHERE state = 0 AND link_state = 2")
                    : 0;
        }
    }

    /** Both are folders of stores, and {@code to} has no catalog. A copy that is cut short is of no use. */
    public static void copy(Path from, Path to, WriteGate gate) {
        new Catalog(to, gate).close();
        try (Database copy = new Database(to.resolve(Catalog.FILE_NAME))) {
            copy.script("PRAGMA journal_mode = OFF; PRAGMA synchronous = FULL; PRAGMA cache_size = -16000");
            long identity = Counters.read(copy).identity();
            copy.update("ATTACH ? AS other", from.resolve(Catalog.FILE_NAME).toUri() + "?mode=rw");
            // Deferred, so that it only reads the other file.
            copy.update("BEGIN");
            if (copy.number("PRAGMA other.user_version") != copy.number("PRAGMA main.user_version")) {
                throw ErrorCode.STORE_FAILURE.failure("The catalog in %s is still to be migrated.", from);
            }
            IdMask change = drawMask(copy);
            copyTables(copy, change);
            Counters counters = Counters.read(copy);
            new Origin(
                            counters.position(),
                            new IdMask(change.file(Origin.read(copy).mask().bits())))
                    .write(copy);
            long sequence = dropNotesOnFiles(copy, change, counters.sequence());
            new Counters(identity, sequence, counters.graphVersion(), counters.purged(), counters.commits())
                    .write(copy);
            copy.update("COMMIT");
        }
    }

    /** No file may get the id 0. */
    private static IdMask drawMask(Database copy) {
        int bits = 1 + RANDOM.nextInt(Integer.MAX_VALUE);
        return copy.number("SELECT count(*) FROM other.files WHERE id = ?", bits) == 0
                ? new IdMask(bits)
                : drawMask(copy);
    }

    /** An index is made faster from a full table than row by row. */
    private static void copyTables(Database copy, IdMask change) {
        List<Map.Entry<String, String>> indexes = copy.list(
                "SELECT name, sql FROM main.sqlite_schema WHERE type = 'index' AND sql IS NOT NULL",
                row -> Map.entry(row.getString(1), row.getString(2)));
        indexes.forEach(index -> copy.script("DROP INDEX main." + index.getKey()));
        for (String table : tables(copy, "type = 'table' AND name NOT LIKE 'sqlite%'")) {
            copyTable(
                    copy,
                    table,
                    Objects.requireNonNull(TABLES.get(table), table + " is not in CatalogCopy.TABLES"),
                    change);
        }
        // SQLite's own: those that hold a full-text index, and the next row ids.
        tables(copy, "type = 'shadow' OR name = 'sqlite_sequence'")
                .forEach(table -> copyTable(copy, table, Ids.NONE, change));
        indexes.forEach(index -> copy.script(index.getValue()));
    }

    private static List<String> tables(Database copy, String condition) {
        return copy.list(
                "SELECT name FROM pragma_table_list WHERE schema = 'main' AND (" + condition + ")",
                row -> row.getString(1));
    }

    private static void copyTable(Database copy, String table, Ids ids, IdMask change) {
        String values =
                copy.list("SELECT name FROM pragma_table_info(?, 'main')", row -> row.getString(1), table).stream()
                        .map(column -> ids.ofFiles().contains(column)
                                ? xor(column, change.bits())
                                : ids.ofChunks().contains(column) ? xor(column, change.chunk(0)) : column)
                        .collect(Collectors.joining(", "));
        copy.script(
                "DELETE FROM main.%1$s; INSERT INTO main.%1$s SELECT %2$s FROM other.%1$s".formatted(table, values));
    }

    /** SQLite has no such operator. 0 stands for no id, and stays. */
    private static String xor(String column, long bits) {
        return "iif(%1$s = 0, 0, (%1$s | %2$s) - (%1$s & %2$s))".formatted(column, bits);
    }

    /** They are what the other folder's chat model wrote. Their files count as changed. Returns the last sequence number. */
    private static long dropNotesOnFiles(Database copy, IdMask change, long sequence) {
        long last = sequence;
        for (int id : copy.list(
                "SELECT substr(name, instr(name, '/') + 1) FROM main.notes WHERE name LIKE '%/%'",
                row -> row.getInt(1))) {
            copy.update("UPDATE main.files SET sequence = ? WHERE id = ?", ++last, change.file(id));
        }
        copy.update("DELETE FROM main.notes WHERE name LIKE '%/%'");
        return last;
    }
}
