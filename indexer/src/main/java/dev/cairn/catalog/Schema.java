package dev.cairn.catalog;

import dev.cairn.api.ContentKind;
import dev.cairn.api.Contract;
import dev.cairn.api.LinkType;
import dev.cairn.api.Mode;
import dev.cairn.api.Resolution;
import dev.cairn.api.TimeRange;
import dev.cairn.core.Database;
import dev.cairn.core.Json;
import dev.cairn.format.Layout;
import dev.cairn.format.Passage;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The catalog's tables, and their rows as records. */
final class Schema {
    static final String TABLES = """
            CREATE TABLE IF NOT EXISTS counters (name TEXT PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID;
            CREATE TABLE IF NOT EXISTS notes (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
            CREATE TABLE IF NOT EXISTS files (
                id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, state INTEGER NOT NULL, reason TEXT,
                language TEXT NOT NULL, kind TEXT NOT NULL, binary INTEGER NOT NULL, hash TEXT NOT NULL,
                stamp INTEGER NOT NULL, bytes INTEGER NOT NULL, lines INTEGER NOT NULL, chunks INTEGER NOT NULL,
                mode TEXT NOT NULL, link_state INTEGER NOT NULL, indexed_at INTEGER NOT NULL,
                verified_at INTEGER NOT NULL, sequence INTEGER NOT NULL, shape INTEGER NOT NULL,
                generated INTEGER NOT NULL);
            CREATE INDEX IF NOT EXISTS files_by_sequence ON files (sequence);
            CREATE INDEX IF NOT EXISTS files_by_link_state ON files (link_state, path);
            CREATE INDEX IF NOT EXISTS files_by_state ON files (state);
            CREATE TABLE IF NOT EXISTS contents (
                file INTEGER PRIMARY KEY, keys BLOB NOT NULL, contracts BLOB NOT NULL, facts BLOB NOT NULL,
                text BLOB NOT NULL);
            CREATE TABLE IF NOT EXISTS chunks (
                id INTEGER PRIMARY KEY, ordinal INTEGER NOT NULL, symbol TEXT NOT NULL, kind TEXT NOT NULL,
                start_line INTEGER NOT NULL, end_line INTEGER NOT NULL, extent_end_line INTEGER NOT NULL,
                name_line INTEGER NOT NULL, parent INTEGER NOT NULL, continuation INTEGER NOT NULL,
                overload TEXT NOT NULL, heading TEXT, page INTEGER NOT NULL, name TEXT);
            CREATE TABLE IF NOT EXISTS providers (key INTEGER, file INTEGER, PRIMARY KEY (key, file)) WITHOUT ROWID;
            CREATE TABLE IF NOT EXISTS dependencies (file INTEGER PRIMARY KEY, keys BLOB NOT NULL);
            CREATE TABLE IF NOT EXISTS edges (
                from_id INTEGER, ordinal INTEGER, to_id INTEGER NOT NULL, type INTEGER NOT NULL,
                resolution INTEGER NOT NULL, line INTEGER NOT NULL, PRIMARY KEY (from_id, ordinal)) WITHOUT ROWID;
            CREATE INDEX IF NOT EXISTS edges_by_target ON edges (to_id);
            """;

    /** A path's last part. SQLite uses the index on it only for this very expression. */
    static final String FILE_NAME = "substr(path, length(rtrim(path, replace(path, '/', ''))) + 1)";

    /** The changes to the tables of format version 1, in order. */
    private static final List<String> MIGRATIONS = List.of(
            """
            ALTER TABLE files ADD COLUMN missing INTEGER NOT NULL DEFAULT 0;
            ALTER TABLE chunks ADD COLUMN start_s REAL;
            ALTER TABLE chunks ADD COLUMN end_s REAL;
            ALTER TABLE edges ADD COLUMN linker INTEGER NOT NULL DEFAULT 0;
            """,
            "ALTER TABLE contents ADD COLUMN comments BLOB NOT NULL DEFAULT x''",
            """
            CREATE TABLE endpoints (
                file INTEGER, ordinal INTEGER, role INTEGER NOT NULL, key TEXT NOT NULL, qualifier TEXT NOT NULL,
                scope TEXT NOT NULL, trait INTEGER NOT NULL, line INTEGER NOT NULL, chunk INTEGER NOT NULL,
                subject INTEGER NOT NULL, PRIMARY KEY (file, ordinal)) WITHOUT ROWID;
            CREATE TABLE text_readers (file INTEGER, reader INTEGER, PRIMARY KEY (file, reader)) WITHOUT ROWID;
            CREATE INDEX texts_by_reader ON text_readers (reader);
            """,
            "ALTER TABLE chunks ADD COLUMN layout TEXT",
            """
            CREATE TABLE dependents (id INTEGER PRIMARY KEY AUTOINCREMENT, file INTEGER NOT NULL UNIQUE);
            CREATE VIRTUAL TABLE dependency_keys USING fts5 (
                keys, content = '', contentless_delete = 1, detail = none, tokenize = ascii);
            INSERT INTO dependents (file) SELECT file FROM dependencies;
            INSERT INTO dependency_keys (rowid, keys)
                SELECT id, (
                    WITH RECURSIVE starts (at) AS (SELECT 1 UNION ALL SELECT at + 8 FROM starts WHERE at + 8 < length(keys))
                    SELECT group_concat(hex(substr(keys, at, 5)), ' ') FROM starts)
                FROM dependents JOIN dependencies USING (file) ORDER BY id;
            DROP TABLE dependencies;
            DROP INDEX files_by_state;
            CREATE INDEX files_by_state ON files (state, language, mode, bytes, chunks);
            CREATE INDEX files_with_reason ON files (path) WHERE reason IS NOT NULL;
            CREATE INDEX files_by_name ON files (%s);
            """.formatted(FILE_NAME));

    static final String FILE =
            "SELECT id, path, state, reason, language, kind, binary, hash, stamp, bytes, lines, chunks, mode,"
                    + " link_state, indexed_at, verified_at, sequence, generated, missing FROM files ";
    static final String CHUNK =
            "SELECT id, ordinal, symbol, kind, start_line, end_line, extent_end_line, name_line, parent,"
                    + " continuation, overload, heading, page, start_s, end_s, layout FROM chunks ";
    static final String EDGE = "SELECT from_id, to_id, type, resolution, line, linker FROM edges ";

    static final String ENDPOINT =
            "SELECT role, key, qualifier, scope, trait, file, line, chunk, subject FROM endpoints JOIN files ON id = file ";

    private static final LinkType[] LINK_TYPES = LinkType.values();
    private static final Resolution[] RESOLUTIONS = Resolution.values();

    private Schema() {}

    /** Makes the tables, or brings them up to date. Call it within a transaction. */
    static void migrate(Database database) {
        long version = database.number("PRAGMA user_version");
        if (version == 0) {
            database.script(TABLES);
        }
        MIGRATIONS.stream().skip(version).forEach(database::script);
        database.script("PRAGMA user_version = " + MIGRATIONS.size());
    }

    /** The condition that a file is at or under the path that is bound first. The character after "/" is "0". */
    static String within(String path) {
        return path.isEmpty() ? "?1 = ''" : "(path = ?1 OR (path > ?1 || '/' AND path < ?1 || '0'))";
    }

    static StoredFile file(ResultSet row) throws SQLException {
        return new StoredFile(
                row.getInt(1),
                row.getString(2),
                FileState.values()[row.getInt(3)],
                row.getString(4),
                row.getString(5),
                ContentKind.valueOf(row.getString(6)),
                row.getBoolean(7),
                row.getString(8),
                row.getLong(9),
                row.getLong(10),
                row.getInt(11),
                row.getInt(12),
                Mode.valueOf(row.getString(13)),
                LinkState.values()[row.getInt(14)],
                row.getLong(15),
                row.getLong(16),
                row.getLong(17),
                row.getBoolean(18),
                row.getBoolean(19));
    }

    static Chunk chunk(ResultSet row, @Nullable Contract[] contracts) throws SQLException {
        int ordinal = row.getInt(2);
        String layout = row.getString(16);
        return new Chunk(
                row.getLong(1),
                ordinal,
                new Passage(
                        row.getString(3),
                        row.getString(4),
                        row.getInt(5),
                        row.getInt(6),
                        row.getInt(7),
                        row.getInt(8),
                        row.getInt(9),
                        row.getBoolean(10),
                        row.getString(11),
                        contracts[ordinal],
                        row.getString(12),
                        row.getInt(13),
                        row.getObject(14) == null ? null : new TimeRange(row.getDouble(14), row.getDouble(15)),
                        layout == null ? Layout.NONE : Json.read(layout, Layout.class)));
    }

    static Endpoint endpoint(ResultSet row) throws SQLException {
        Endpoint.Terms terms = new Endpoint.Terms(
                Endpoint.Role.values()[row.getInt(1)],
                row.getString(2),
                row.getString(3),
                row.getString(4),
                Endpoint.Trait.values()[row.getInt(5)]);
        return new Endpoint(terms, row.getInt(6), row.getInt(7), row.getLong(8), row.getLong(9));
    }

    static void insertEdges(Database database, List<Edge> edges, int firstOrdinal) {
        List<@Nullable Object[]> rows = new ArrayList<>(edges.size());
        for (Edge edge : edges) {
            rows.add(new Object[] {
                edge.from(),
                firstOrdinal + rows.size(),
                edge.to(),
                edge.type().ordinal(),
                edge.resolution().ordinal(),
                edge.line(),
                edge.linker()
            });
        }
        database.batch("INSERT INTO edges VALUES (?, ?, ?, ?, ?, ?, ?)", rows);
    }

    static Edge edge(ResultSet row) throws SQLException {
        return new Edge(
                row.getLong(1),
                row.getLong(2),
                LINK_TYPES[row.getInt(3)],
                RESOLUTIONS[row.getInt(4)],
                row.getInt(5),
                row.getInt(6));
    }
}
