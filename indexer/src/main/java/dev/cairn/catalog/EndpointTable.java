package dev.cairn.catalog;

import dev.cairn.core.Database;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes endpoints, and the edges that come from matching them, within one transaction. */
final class EndpointTable {
    /** A note that exists while the matched edges are behind the endpoints. */
    private static final String UNMATCHED = "unmatched-endpoints";

    /** Matched edges are numbered after all that a file's linkers can make. */
    private static final int FIRST_ORDINAL = 1 << 30;

    private final Database database;
    private boolean dropped;

    EndpointTable(Database database) {
        this.database = database;
    }

    static Endpoints read(Database database) {
        Map<Integer, String> paths = new HashMap<>();
        database.forEach(
                "SELECT id, path FROM files WHERE id IN (SELECT file FROM endpoints)",
                row -> paths.put(row.getInt(1), row.getString(2)));
        return new Endpoints(database.list(Schema.ENDPOINT + "ORDER BY path, ordinal", Schema::endpoint), paths);
    }

    void set(int fileId, List<Endpoint> endpoints) {
        List<@Nullable Object[]> rows = new ArrayList<>(endpoints.size());
        for (Endpoint each : endpoints) {
            rows.add(new Object[] {
                fileId,
                rows.size(),
                each.role().ordinal(),
                each.key(),
                each.qualifier(),
                each.scope(),
                each.terms().trait().ordinal(),
                each.line(),
                each.chunk(),
                each.subject()
            });
        }
        if (database.update("DELETE FROM endpoints WHERE file = ?", fileId) + rows.size() > 0) {
            database.batch("INSERT INTO endpoints VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows);
            database.update("REPLACE INTO notes VALUES (?, '')", UNMATCHED);
        }
    }

    /** Matches once no file waits to be linked, since each may change the outcome. Returns whether it did. */
    boolean match(Function<Endpoints, List<Edge>> matcher) {
        if (!isDue()) {
            return false;
        }
        Endpoints endpoints = read(database);
        Map<Integer, List<Edge>> byFile =
                matcher.apply(endpoints).stream().collect(Collectors.groupingBy(edge -> ChunkIds.fileOf(edge.from())));
        for (int file : endpoints.paths().keySet()) {
            replace(file, byFile.getOrDefault(file, List.of()));
        }
        database.update("DELETE FROM notes WHERE name = ?", UNMATCHED);
        return true;
    }

    void fileDropped() {
        dropped = true;
    }

    /** A deletion may leave no file to link, and matching only follows linking. */
    void ensureMatching() {
        if (dropped && isDue()) {
            database.update("UPDATE files SET link_state = 0 WHERE id = (SELECT min(file) FROM endpoints)");
        }
    }

    /** The plus keeps SQLite from the index of states, where it would read every indexed file. */
    private boolean isDue() {
        return database.number("SELECT count(*) FROM notes WHERE name = ?", UNMATCHED) > 0
                && database.number("SELECT 1 FROM files WHERE link_state IN (0, 3) AND +state = 0 LIMIT 1") == 0;
    }

    private void replace(int file, List<Edge> edges) {
        String range = "WHERE from_id BETWEEN ? AND ? AND ordinal >= " + FIRST_ORDINAL;
        long first = ChunkIds.first(file);
        long last = ChunkIds.last(file);
        if (!edges.equals(database.list(Schema.EDGE + range + " ORDER BY ordinal", Schema::edge, first, last))) {
            database.update("DELETE FROM edges " + range, first, last);
            Schema.insertEdges(database, edges, FIRST_ORDINAL);
        }
    }
}
