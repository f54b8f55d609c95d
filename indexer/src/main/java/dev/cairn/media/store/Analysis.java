package dev.cairn.media.store;

import dev.cairn.core.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One file's jobs and what they found, on the way from one library to another. Segments are made again from it. */
public final class Analysis {
    private static final List<String> TABLES = List.of("jobs", "samples", "evidence");

    private final Asset asset;
    private final Map<String, List<Map<String, @Nullable Object>>> rows = new LinkedHashMap<>();

    Analysis(Database database, Asset asset) {
        this.asset = asset;
        TABLES.forEach(table -> rows.put(
                table, database.list("SELECT * FROM " + table + " WHERE asset = ?", Analysis::columns, asset.id())));
    }

    /** As the library that analysed it knows it. */
    public Asset asset() {
        return asset;
    }

    public long jobsDone() {
        return rows.getOrDefault("jobs", List.of()).stream()
                .filter(job -> Job.State.DONE.label().equals(job.get("state")))
                .count();
    }

    void insert(Database database, long id) {
        rows.forEach((table, all) -> {
            database.update("DELETE FROM " + table + " WHERE asset = ?", id);
            for (Map<String, @Nullable Object> row : all) {
                row.put("asset", id);
                database.update(
                        "INSERT INTO %s (%s) VALUES (%s)"
                                .formatted(
                                        table,
                                        String.join(", ", row.keySet()),
                                        String.join(", ", Collections.nCopies(row.size(), "?"))),
                        row.values().toArray());
            }
        });
    }

    private static Map<String, @Nullable Object> columns(ResultSet row) throws SQLException {
        Map<String, @Nullable Object> columns = new LinkedHashMap<>();
        for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
            columns.put(row.getMetaData().getColumnName(column), row.getObject(column));
        }
        columns.remove("id");
        return columns;
    }
}
