package dev.cairn.media.store;

import dev.cairn.api.EvidenceType;
import dev.cairn.core.Database;
import dev.cairn.core.Json;
import dev.cairn.media.plan.Stage;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** The table of segments, which follow from the evidence. */
public final class Segments {
    private static final String SELECT = "SELECT *, json_array_length(evidence) AS sightings FROM segments ";

    private final Database database;
    private final AtomicLong rebuilds = new AtomicLong();

    Segments(Database database) {
        this.database = database;
    }

    /** How often an asset's segments were made again since the store was opened. Needs no lock. */
    public long rebuilds() {
        return rebuilds.get();
    }

    public void clear(long asset) {
        rebuilds.incrementAndGet();
        database.update("DELETE FROM segments WHERE asset = ?", asset);
        database.update(Assets.REVISE, asset);
    }

    public void add(Segment segment, Stage stage, List<Long> evidence) {
        database.update(
                "INSERT INTO segments VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                segment.asset(),
                stage.label(),
                segment.type().name(),
                segment.value(),
                segment.start(),
                segment.end(),
                segment.confidence(),
                segment.summary(),
                Json.write(evidence));
    }

    /** All that is no object, in order of time. */
    public List<Segment> texts(long asset) {
        return database.list(
                SELECT + "WHERE asset = ? AND type <> 'OBJECT' ORDER BY start_s, id", Segments::segment, asset);
    }

    /** By a name that {@code ObjectNames} gives. */
    public List<Segment> objects(String name) {
        return database.list(SELECT + "WHERE type = 'OBJECT' AND value = ?", Segments::segment, name);
    }

    public long countObjects() {
        return database.number("SELECT count(*) FROM segments WHERE type = 'OBJECT'");
    }

    public List<String> objectNames() {
        return database.list("SELECT DISTINCT value FROM segments WHERE type = 'OBJECT'", row -> row.getString(1));
    }

    private static Segment segment(ResultSet row) throws SQLException {
        return new Segment(
                row.getLong("id"),
                row.getLong("asset"),
                EvidenceType.valueOf(row.getString("type")),
                row.getString("value"),
                row.getDouble("start_s"),
                row.getDouble("end_s"),
                Observations.optional(row, "confidence"),
                row.getInt("sightings"),
                row.getString("summary"));
    }
}
