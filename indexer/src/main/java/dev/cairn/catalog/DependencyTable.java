package dev.cairn.catalog;

import com.google.common.collect.Iterables;
import dev.cairn.core.Database;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Which keys each file's edges were drawn from, within one transaction.
 *
 * <p>The keys are the words of a full-text index, which SQLite writes in sorted runs. A B-tree of them would rewrite a
 * page for each key, and take several times the room.
 */
final class DependencyTable {
    /** Two keys that begin alike only cost a file one more linking. */
    private static final int WORD_CHARS = 10;

    private static final int KEYS_PER_QUERY = 32;

    private final Database database;
    private final Set<Integer> dropped = new HashSet<>();
    private final Map<Integer, long[]> added = new HashMap<>();

    DependencyTable(Database database) {
        this.database = database;
    }

    void set(int fileId, long[] keys) {
        drop(fileId);
        if (keys.length > 0) {
            added.put(fileId, keys);
        }
    }

    void drop(int fileId) {
        dropped.add(fileId);
        added.remove(fileId);
    }

    void dropAll() {
        added.clear();
        database.script("DELETE FROM dependents; INSERT INTO dependency_keys (dependency_keys) VALUES ('delete-all')");
    }

    /** Writes the changes. Returns the files that depended on any of some keys, and forgets what they depended on. */
    Set<Integer> finish(Set<Long> changedKeys) {
        write();
        Set<Integer> affected = new HashSet<>();
        if (!changedKeys.isEmpty() && database.number("SELECT EXISTS (SELECT 1 FROM dependents)") == 1) {
            for (List<Long> keys : Iterables.partition(changedKeys, KEYS_PER_QUERY)) {
                database.forEach(
                        "SELECT file FROM dependency_keys(?) AS hit JOIN dependents ON id = hit.rowid",
                        row -> affected.add(row.getInt(1)),
                        keys.stream().map(DependencyTable::word).collect(Collectors.joining(" OR ")));
            }
            affected.forEach(this::drop);
            write();
        }
        return affected;
    }

    /** In rising order of rows, since each step back would end a run. */
    private void write() {
        dropped.stream()
                .flatMap(file ->
                        database
                                .first("SELECT id FROM dependents WHERE file = ?", row -> row.getLong(1), file)
                                .stream())
                .sorted()
                .forEachOrdered(id -> {
                    database.update("DELETE FROM dependents WHERE id = ?", id);
                    database.update("DELETE FROM dependency_keys WHERE rowid = ?", id);
                });
        added.keySet().forEach(file -> database.update("INSERT INTO dependents (file) VALUES (?)", file));
        added.forEach((file, keys) -> database.update(
                "INSERT INTO dependency_keys (rowid, keys) VALUES (?, ?)",
                database.number("SELECT id FROM dependents WHERE file = ?", file),
                Arrays.stream(keys).mapToObj(DependencyTable::word).collect(Collectors.joining(" "))));
        dropped.clear();
        added.clear();
    }

    private static String word(long key) {
        return HexFormat.of().toHexDigits(key).substring(0, WORD_CHARS);
    }
}
