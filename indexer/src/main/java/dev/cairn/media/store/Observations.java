package dev.cairn.media.store;

import dev.cairn.api.EvidenceType;
import dev.cairn.core.Database;
import dev.cairn.core.Json;
import dev.cairn.media.plan.Box;
import dev.cairn.media.plan.Observation;
import dev.cairn.media.plan.Provenance;
import dev.cairn.media.plan.Sample;
import dev.cairn.media.plan.Stage;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The tables of evidence and of sampled frames. */
public final class Observations {
    private final Database database;

    Observations(Database database) {
        this.database = database;
    }

    public void add(Job job, Provenance source, List<Observation> observations) {
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (Observation seen : observations) {
            Observation.Detail detail = seen.detail();
            rows.add(new @Nullable Object[] {
                job.asset(),
                job.stage().label(),
                seen.type().name(),
                seen.value(),
                seen.start(),
                seen.end(),
                seen.confidence(),
                detail.label(),
                detail.colour(),
                detail.count(),
                detail.language(),
                detail.speaker(),
                detail.vector() == null ? null : VectorBlobs.encode(detail.vector()),
                source.provider(),
                source.model(),
                job.version(),
                source.sampling(),
                detail.box() == null ? null : Json.write(detail.box())
            });
        }
        database.batch(
                "INSERT INTO evidence VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows);
    }

    public void addSamples(long asset, List<Sample> samples) {
        samples.forEach(sample -> database.update(
                "INSERT OR REPLACE INTO samples VALUES (?, ?, ?, ?)",
                asset,
                sample.start(),
                sample.end(),
                sample.cut()));
    }

    /** Drops all that one stage found. */
    public void clear(long asset, Stage stage) {
        if (database.update("DELETE FROM segments WHERE asset = ? AND stage = ?", asset, stage.label()) > 0) {
            database.update(Assets.REVISE, asset);
        }
        database.update("DELETE FROM evidence WHERE asset = ? AND stage = ?", asset, stage.label());
        if (stage == Stage.FRAMES) {
            database.update("DELETE FROM samples WHERE asset = ?", asset);
        }
    }

    /** Drops the cues of one subtitle file. The asset's segments must then be made again. */
    public void clearSidecar(long asset, String name) {
        database.update("DELETE FROM evidence WHERE asset = ? AND provider = ? AND model = ?", asset, "sidecar", name);
    }

    /** Rewrites an asset's texts, and returns whether any changed. Its segments must then be made again. */
    public boolean rewrite(long asset, UnaryOperator<String> change) {
        List<@Nullable Object[]> rows = new ArrayList<>();
        database.forEach(
                "SELECT id, value FROM evidence WHERE asset = ?",
                row -> {
                    String changed = change.apply(row.getString(2));
                    if (!changed.equals(row.getString(2))) {
                        rows.add(new Object[] {changed, row.getLong(1)});
                    }
                },
                asset);
        database.batch("UPDATE evidence SET value = ? WHERE id = ?", rows);
        return !rows.isEmpty();
    }

    public boolean any() {
        return database.number("SELECT EXISTS (SELECT 1 FROM evidence)") == 1;
    }

    public List<Sample> samples(long asset, double from, int limit) {
        return database.list(
                "SELECT * FROM samples WHERE asset = ? AND start_s >= ? ORDER BY start_s LIMIT ?",
                row -> new Sample(row.getDouble("start_s"), row.getDouble("end_s"), row.getBoolean("cut")),
                asset,
                from,
                limit);
    }

    public List<Double> cuts(long asset) {
        return database.list("SELECT start_s FROM samples WHERE asset = ? AND cut", row -> row.getDouble(1), asset);
    }

    /** In order of time. */
    public List<StoredEvidence> of(long asset, Stage stage) {
        return database.list(
                "SELECT * FROM evidence WHERE stage = ? AND asset = ? ORDER BY start_s, id",
                Observations::evidence,
                stage.label(),
                asset);
    }

    /** The observations behind a segment, in order of time. */
    public List<StoredEvidence> behind(long segment) {
        return database.list("""
                SELECT e.* FROM segments s, json_each(s.evidence) listed JOIN evidence e ON e.id = listed.value
                WHERE s.id = ? ORDER BY e.start_s, e.id""", Observations::evidence, segment);
    }

    /** The objects that were seen at some time within an interval. */
    public List<Observation> objects(long asset, double from, double to) {
        return database.list(
                "SELECT * FROM evidence WHERE stage = 'objects' AND asset = ? AND start_s < ? AND end_s > ?",
                row -> evidence(row).seen(),
                asset,
                to,
                from);
    }

    /** The surest sighting of each segment of an object, for those sightings that start within an interval. */
    public List<Observation> bestSightings(long asset, double from, double to) {
        return database.list("""
        SELECT * FROM evidence WHERE start_s >= ?2 AND start_s < ?3 AND id IN (
            SELECT (SELECT e.id FROM json_each(s.evidence) listed JOIN evidence e ON e.id = listed.value ORDER BY e.confidence DESC, e.id)
            FROM segments s WHERE s.asset = ?1 AND s.type = 'OBJECT' AND s.end_s >= ?2 AND s.start_s < ?3)
        ORDER BY start_s, id""", row -> evidence(row).seen(), asset, from, to);
    }

    public boolean hasFrameVectors() {
        return database.number("SELECT EXISTS (SELECT 1 FROM evidence WHERE stage = 'visual')") == 1;
    }

    static @Nullable Double optional(ResultSet row, String column) throws SQLException {
        double value = row.getDouble(column);
        return row.wasNull() ? null : value;
    }

    private static StoredEvidence evidence(ResultSet row) throws SQLException {
        Observation.Detail detail = new Observation.Detail(
                row.getString("label"),
                row.getString("colour"),
                row.getInt("count"),
                row.getString("language"),
                row.getString("speaker"),
                null,
                row.getString("box") == null ? null : Json.read(row.getString("box"), Box.class));
        Observation seen = new Observation(
                EvidenceType.valueOf(row.getString("type")),
                row.getString("value"),
                row.getDouble("start_s"),
                row.getDouble("end_s"),
                optional(row, "confidence"),
                detail);
        return new StoredEvidence(
                row.getLong("id"),
                row.getLong("asset"),
                Stage.named(row.getString("stage")),
                seen,
                row.getString("provider"),
                row.getString("model"));
    }
}
