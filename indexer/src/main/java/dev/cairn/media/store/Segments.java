package dev.cairn.media.store;

import dev.cairn.api.EvidenceType;
import dev.cairn.core.Database;
import dev.cairn.core.Hashes;
import dev.cairn.core.Json;
import dev.cairn.media.plan.Stage;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The tables that search reads: segments, their terms, and vectors of their texts. All follow from the evidence. */
public final class Segments {
    private static final String COLUMNS =
            "s.id, s.asset, s.stage, s.type, s.value, s.start_s, s.end_s, s.confidence, s.summary,"
                    + " json_array_length(s.evidence) AS sightings";

    private final Database database;

    Segments(Database database) {
        this.database = database;
    }

    public void clear(long asset) {
        database.update("DELETE FROM segments WHERE asset = ?", asset);
    }

    public void add(Segment segment, List<Long> evidence, Set<String> terms) {
        database.update(
                "INSERT INTO segments VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                segment.asset(),
                segment.stage().label(),
                segment.type().name(),
                segment.value(),
                segment.start(),
                segment.end(),
                segment.confidence(),
                segment.summary(),
                Json.write(evidence),
                Hashes.key(segment.value()));
        long id = database.number("SELECT last_insert_rowid()");
        List<@Nullable Object[]> rows = new ArrayList<>();
        terms.forEach(term -> rows.add(new @Nullable Object[] {term, id}));
        database.batch("INSERT INTO terms VALUES (?, ?)", rows);
    }

    public long count() {
        return database.number("SELECT count(*) FROM segments");
    }

    public List<Segment> withTerm(String term) {
        return database.list(
                "SELECT " + COLUMNS + " FROM terms JOIN segments s ON s.id = segment WHERE term = ?",
                Segments::segment,
                term);
    }

    public List<Segment> withText(long key) {
        return database.list("SELECT " + COLUMNS + " FROM segments s WHERE text_key = ?", Segments::segment, key);
    }

    /** Texts that a model has not embedded yet, what is spoken first. */
    public List<String> withoutVector(String model, int limit) {
        return database.list("""
                SELECT value FROM segments s WHERE NOT EXISTS (SELECT 1 FROM text_vectors v WHERE model = ? AND v.text_key = s.text_key)
                    AND asset NOT IN (SELECT id FROM assets WHERE missing = ?)
                GROUP BY text_key ORDER BY min(type = 'TEXT') LIMIT ?""", row -> row.getString(1), model, Assets.EXCLUDED, limit);
    }

    public void addVector(String model, String text, float[] vector) {
        database.update(
                "INSERT OR REPLACE INTO text_vectors VALUES (?, ?, ?)",
                model,
                Hashes.key(text),
                VectorBlobs.encode(vector));
    }

    /** The similarity to a unit vector of each text that reaches the floor, by the text's key. */
    public Map<Long, Double> similarTexts(String model, float[] query, double floor) {
        Map<Long, Double> similar = new HashMap<>();
        database.forEach(
                "SELECT text_key, vector FROM text_vectors WHERE model = ?",
                row -> {
                    double similarity = VectorBlobs.dot(row.getBytes(2), query);
                    if (similarity >= floor) {
                        similar.put(row.getLong(1), similarity);
                    }
                },
                model);
        return similar;
    }

    public void dropUnusedVectors() {
        database.update("DELETE FROM text_vectors WHERE text_key NOT IN (SELECT text_key FROM segments)");
    }

    private static Segment segment(ResultSet row) throws SQLException {
        return new Segment(
                row.getLong("id"),
                row.getLong("asset"),
                Stage.named(row.getString("stage")),
                EvidenceType.valueOf(row.getString("type")),
                row.getString("value"),
                row.getDouble("start_s"),
                row.getDouble("end_s"),
                Observations.optional(row, "confidence"),
                row.getInt("sightings"),
                row.getString("summary"));
    }
}
