package dev.cairn.catalog;

import dev.cairn.core.Database;
import java.util.HashMap;
import java.util.Map;

/**
 * The catalog's running numbers.
 *
 * @param sequence of the last change of a file
 * @param graphVersion rises with every change of a chunk or an edge
 * @param purged the highest sequence number of a tombstone that is gone
 * @param commits rises with every transaction
 */
record Counters(long identity, long sequence, long graphVersion, long purged, long commits) {
    static Counters read(Database database) {
        Map<String, Long> values = new HashMap<>();
        database.forEach("SELECT name, value FROM counters", row -> values.put(row.getString(1), row.getLong(2)));
        return new Counters(
                values.getOrDefault("identity", 0L),
                values.getOrDefault("sequence", 0L),
                values.getOrDefault("graph", 0L),
                values.getOrDefault("purged", 0L),
                values.getOrDefault("commits", 0L));
    }

    void write(Database database) {
        database.update(
                "REPLACE INTO counters VALUES ('identity', ?), ('sequence', ?), ('graph', ?), ('purged', ?), ('commits', ?)",
                identity,
                sequence,
                graphVersion,
                purged,
                commits);
    }

    Position position() {
        return new Position(identity, sequence);
    }
}
