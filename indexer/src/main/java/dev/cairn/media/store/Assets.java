package dev.cairn.media.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import dev.cairn.core.Database;
import dev.cairn.core.Json;
import dev.cairn.media.plan.MediaInfo;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** The table of files. A path has at most one asset. Only {@link #withExcluded} gives those that a rule excludes. */
public final class Assets {
    private static final TypeReference<TreeMap<String, String>> SIDECARS = new TypeReference<>() {};

    /** In the column {@code missing}, where 0 is a file on the disk and 1 one that is gone. */
    private static final int EXCLUDED = 2;

    static final String REVISE = "UPDATE assets SET revision = revision + 1 WHERE id = ?";

    private static final String SHOWN = "SELECT * FROM assets WHERE missing <> " + EXCLUDED;

    private final Database database;

    Assets(Database database) {
        this.database = database;
    }

    public List<Asset> all() {
        return database.list(SHOWN + " ORDER BY path", Assets::asset);
    }

    public List<Asset> withExcluded() {
        return database.list("SELECT * FROM assets ORDER BY path", Assets::asset);
    }

    public Optional<Asset> at(String path) {
        return database.first(SHOWN + " AND path = ?", Assets::asset, path);
    }

    public Optional<Asset> byId(long id) {
        return database.first(SHOWN + " AND id = ?", Assets::asset, id);
    }

    /** Those on the disk that have a job to do. */
    public List<Asset> waiting() {
        return database.list(
                "SELECT * FROM assets WHERE NOT missing AND id IN (SELECT asset FROM jobs WHERE state IN ('pending', 'running'))",
                Assets::asset);
    }

    /** The paths of those on the disk that have no job yet, or one that has not ended. */
    public List<String> unanalysed() {
        return database.list("""
                SELECT path FROM assets LEFT JOIN jobs ON asset = id WHERE NOT missing GROUP BY id
                HAVING max(coalesce(state, 'pending') IN ('pending', 'running', 'cancelled')) ORDER BY path""", row -> row.getString(1));
    }

    /** Of a file with this content, be it here, missing or excluded. */
    public Optional<Analysis> analysisOf(String fingerprint) {
        return database.first(
                        "SELECT * FROM assets WHERE fingerprint = ? AND info IS NOT NULL ORDER BY checksum IS NULL",
                        Assets::asset,
                        fingerprint)
                .map(asset -> new Analysis(database, asset));
    }

    /** Gives a file all that another library knows of the same content. */
    public void adopt(long id, Analysis analysis) {
        Asset known = analysis.asset();
        analysis.insert(database, id);
        database.update("UPDATE jobs SET state = 'pending' WHERE asset = ? AND state = 'running'", id);
        database.update(
                "UPDATE assets SET info = ?, fingerprint = ?, checksum = ?, revision = revision + 1 WHERE id = ?",
                Json.write(Objects.requireNonNull(known.info())),
                known.fingerprint(),
                known.checksum(),
                id);
    }

    public long count(boolean missing) {
        return database.number("SELECT count(*) FROM assets WHERE missing = ?", missing);
    }

    public long add(String path, Asset.Stamp stamp, Asset.Urgency urgency, long now) {
        database.update(
                "INSERT INTO assets (path, bytes, modified, changed_at, urgency, waiting_since) VALUES (?, ?, ?, ?, ?, ?)",
                path,
                stamp.bytes(),
                stamp.modified(),
                changedAt(stamp, now),
                urgency.rank(),
                now);
        return database.number("SELECT last_insert_rowid()");
    }

    /** Records that the same content is now at this path, with this stamp. */
    public void found(long id, String path, Asset.Stamp stamp) {
        database.update(
                "UPDATE assets SET path = ?, bytes = ?, modified = ?, missing = 0 WHERE id = ?",
                path,
                stamp.bytes(),
                stamp.modified(),
                id);
    }

    /** Records that the file has other content, and drops all that was known of the old. */
    public void changed(long id, Asset.Stamp stamp, boolean growing, long now) {
        for (String table : List.of("segments", "evidence", "samples", "jobs")) {
            database.update("DELETE FROM " + table + " WHERE asset = ?", id);
        }
        database.update(
                """
                UPDATE assets SET bytes = ?, modified = ?, changed_at = ?, growing = ?, urgency = max(urgency, ?), waiting_since = ?,
                    missing = 0, fingerprint = NULL, checksum = NULL, info = NULL, retry_at = 0, revision = revision + 1
                WHERE id = ?""",
                stamp.bytes(),
                stamp.modified(),
                changedAt(stamp, now),
                growing,
                Asset.Urgency.FRESH.rank(),
                now,
                id);
    }

    /** A clock that runs ahead, as a camera's may, must not make a file wait. */
    private static long changedAt(Asset.Stamp stamp, long now) {
        return Math.min(now, stamp.modified() / 1000);
    }

    public void lost(long id) {
        database.update("UPDATE assets SET missing = 1 WHERE id = ?", id);
    }

    public void exclude(long id) {
        database.update("UPDATE assets SET missing = ? WHERE id = ?", EXCLUDED, id);
    }

    public void remove(long id) {
        database.update("DELETE FROM assets WHERE id = ?", id);
    }

    public void setSidecars(long id, Map<String, String> sidecars) {
        database.update("UPDATE assets SET sidecars = ? WHERE id = ?", Json.write(sidecars), id);
    }

    public void setInfo(long id, MediaInfo info, String fingerprint) {
        database.update("UPDATE assets SET info = ?, fingerprint = ? WHERE id = ?", Json.write(info), fingerprint, id);
    }

    public void setChecksum(long id, String checksum) {
        database.update("UPDATE assets SET checksum = ? WHERE id = ?", checksum, id);
    }

    public void retryAt(long id, long time) {
        database.update("UPDATE assets SET retry_at = ? WHERE id = ?", time, id);
    }

    public void queue(long id, Asset.Urgency urgency, long since) {
        database.update("UPDATE assets SET urgency = ?, waiting_since = ? WHERE id = ?", urgency.rank(), since, id);
    }

    private static Asset asset(ResultSet row) throws SQLException {
        String info = row.getString("info");
        return new Asset(
                row.getLong("id"),
                row.getString("path"),
                new Asset.Stamp(row.getLong("bytes"), row.getLong("modified")),
                row.getString("fingerprint"),
                row.getString("checksum"),
                row.getBoolean("missing"),
                row.getInt("missing") == EXCLUDED,
                sidecars(row.getString("sidecars")),
                info == null ? null : Json.read(info, MediaInfo.class),
                row.getLong("changed_at"),
                row.getBoolean("growing"),
                row.getLong("retry_at"),
                Asset.Urgency.values()[row.getInt("urgency")],
                row.getLong("waiting_since"),
                row.getLong("revision"));
    }

    private static Map<String, String> sidecars(String json) throws SQLException {
        try {
            return Json.MAPPER.readValue(json, SIDECARS);
        } catch (JsonProcessingException e) {
            throw new SQLException(e);
        }
    }
}
