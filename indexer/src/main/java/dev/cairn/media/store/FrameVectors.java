package dev.cairn.media.store;

import dev.cairn.core.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the vectors of frames, and of the objects in them. */
public final class FrameVectors {
    private static final String OF_ASSET = " FROM evidence WHERE stage = 'visual' AND asset = ? ";

    private final Database database;

    FrameVectors(Database database) {
        this.database = database;
    }

    /** The revision of each asset whose frames a model has seen. One asset's frames are all of one model. */
    public Map<Long, Long> revisions(String model) {
        Map<Long, Long> revisions = new HashMap<>();
        database.forEach(
                "SELECT id, revision FROM assets WHERE (SELECT model FROM evidence WHERE stage = 'visual' AND asset = assets.id LIMIT 1) = ?",
                row -> revisions.put(row.getLong(1), row.getLong(2)),
                model);
        return revisions;
    }

    /** Those that start after a time, or else before it, the nearest first. */
    public List<StoredFrame> beside(long asset, String model, double time, boolean after, int most) {
        return database.list(
                "SELECT *" + OF_ASSET
                        + "AND model = ? AND start_s %s ? ORDER BY start_s %s LIMIT ?"
                                .formatted(after ? ">" : "<", after ? "ASC" : "DESC"),
                FrameVectors::frame,
                asset,
                model,
                time,
                most);
    }

    /** When each frame starts, of those that start within an interval. */
    public List<Double> starts(long asset, double from, double to) {
        return database.list(
                "SELECT start_s" + OF_ASSET + "AND start_s > ? AND start_s < ? ORDER BY start_s",
                row -> row.getDouble(1),
                asset,
                from,
                to);
    }

    /** The best few vectors of what an object's segment shows. */
    public List<float[]> crops(Segment object, String model, int most) {
        return database.list(
                "SELECT vector FROM evidence WHERE stage = 'crops' AND asset = ? AND start_s >= ? AND start_s < ? AND ? IN (label, value) AND model = ? ORDER BY confidence DESC LIMIT ?",
                row -> VectorBlobs.decode(row.getBytes(1)),
                object.asset(),
                object.start(),
                object.end(),
                object.value(),
                model,
                most);
    }

    private static StoredFrame frame(ResultSet row) throws SQLException {
        return new StoredFrame(
                row.getLong("asset"),
                row.getDouble("start_s"),
                row.getDouble("end_s"),
                VectorBlobs.decode(row.getBytes("vector")),
                row.getString("provider"));
    }
}
