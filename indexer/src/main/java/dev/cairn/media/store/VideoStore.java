package dev.cairn.media.store;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Database;
import dev.cairn.core.WriteGate;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The database, and its tables by subject. */
public final class VideoStore implements AutoCloseable {
    /** The first makes the tables of format version 1, and each other changes them once more. */
    private static final List<String> MIGRATIONS = List.of("""
            CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
            CREATE TABLE runs (id INTEGER PRIMARY KEY, started INTEGER NOT NULL, finished INTEGER, asked INTEGER NOT NULL, state TEXT NOT NULL);
            CREATE TABLE assets (
                id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT NOT NULL, bytes INTEGER NOT NULL, modified INTEGER NOT NULL,
                fingerprint TEXT, checksum TEXT, missing INTEGER NOT NULL DEFAULT 0, sidecars TEXT NOT NULL DEFAULT '{}', info TEXT,
                changed_at INTEGER NOT NULL, growing INTEGER NOT NULL DEFAULT 0, retry_at INTEGER NOT NULL DEFAULT 0,
                urgency INTEGER NOT NULL, waiting_since INTEGER NOT NULL);
            CREATE INDEX assets_by_path ON assets (path);
            CREATE TABLE jobs (
                asset INTEGER NOT NULL REFERENCES assets ON DELETE CASCADE, stage TEXT NOT NULL, version TEXT NOT NULL,
                state TEXT NOT NULL DEFAULT 'pending', attempts INTEGER NOT NULL DEFAULT 0, checkpoint TEXT, message TEXT, blame TEXT,
                PRIMARY KEY (asset, stage)) WITHOUT ROWID;
            CREATE INDEX jobs_by_state ON jobs (state, stage);
            CREATE TABLE samples (
                asset INTEGER NOT NULL REFERENCES assets ON DELETE CASCADE, start_s REAL NOT NULL, end_s REAL NOT NULL, cut INTEGER NOT NULL,
                PRIMARY KEY (asset, start_s)) WITHOUT ROWID;
            CREATE TABLE evidence (
                id INTEGER PRIMARY KEY, asset INTEGER NOT NULL REFERENCES assets ON DELETE CASCADE, stage TEXT NOT NULL,
                type TEXT NOT NULL, value TEXT NOT NULL, start_s REAL NOT NULL, end_s REAL NOT NULL, confidence REAL,
                label TEXT, colour TEXT, count INTEGER, language TEXT, speaker TEXT, vector BLOB,
                provider TEXT NOT NULL, model TEXT NOT NULL, version TEXT NOT NULL, sampling TEXT NOT NULL);
            CREATE INDEX evidence_by_stage ON evidence (stage, asset, start_s);
            CREATE INDEX evidence_by_asset ON evidence (asset);
            CREATE TABLE segments (
                id INTEGER PRIMARY KEY AUTOINCREMENT, asset INTEGER NOT NULL REFERENCES assets ON DELETE CASCADE, stage TEXT NOT NULL,
                type TEXT NOT NULL, value TEXT NOT NULL, start_s REAL NOT NULL, end_s REAL NOT NULL, confidence REAL,
                summary TEXT NOT NULL, evidence TEXT NOT NULL, text_key INTEGER NOT NULL);
            CREATE INDEX segments_by_asset ON segments (asset, start_s);
            CREATE INDEX segments_by_text ON segments (text_key);
            CREATE TABLE terms (
                term TEXT NOT NULL, segment INTEGER NOT NULL REFERENCES segments ON DELETE CASCADE,
                PRIMARY KEY (term, segment)) WITHOUT ROWID;
            CREATE INDEX terms_by_segment ON terms (segment);
            CREATE TABLE text_vectors (model TEXT NOT NULL, text_key INTEGER NOT NULL, vector BLOB NOT NULL, UNIQUE (model, text_key));
            """, """
            DROP TABLE terms;
            DROP TABLE text_vectors;
            DROP INDEX segments_by_text;
            ALTER TABLE segments DROP COLUMN text_key;
            CREATE INDEX objects_by_name ON segments (value) WHERE type = 'OBJECT';
            ALTER TABLE assets ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
            """, "ALTER TABLE evidence ADD COLUMN box TEXT");

    private final Path file;
    private final Database database;
    private final WriteGate gate;
    private final Assets assets;
    private final Jobs jobs;
    private final Observations observations;
    private final Segments segments;
    private final Runs runs;
    private final FrameVectors frames;
    private final boolean openedWithFrames;
    private final Map<String, Object> remembered = new HashMap<>();

    public VideoStore(Path file, WriteGate gate) {
        this.file = file;
        this.gate = gate;
        database = new Database(file);
        assets = new Assets(database);
        jobs = new Jobs(database);
        observations = new Observations(database);
        segments = new Segments(database);
        runs = new Runs(database);
        frames = new FrameVectors(database);
        try {
            prepare();
            openedWithFrames = observations.hasFrameVectors();
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }

    /** The vectors of texts that format version 1 kept here, by model and by the text's hash. Opening the store drops them. */
    public static Map<String, Map<Long, float[]>> textVectorsOfVersion1(Path file) {
        Map<String, Map<Long, float[]>> byModel = new HashMap<>();
        try (Database old = new Database(file)) {
            if (old.number("PRAGMA user_version") == 1) {
                old.forEach(
                        "SELECT model, text_key, vector FROM text_vectors WHERE length(vector) > 0",
                        row -> byModel.computeIfAbsent(row.getString(1), model -> new HashMap<>())
                                .put(row.getLong(2), VectorBlobs.decode(row.getBytes(3))));
            }
        }
        return byModel;
    }

    private void prepare() {
        database.script("PRAGMA foreign_keys = ON");
        long format = database.number("PRAGMA user_version");
        if (format > MIGRATIONS.size()) {
            throw ErrorCode.NEWER_FORMAT.failure(
                    "%s was written by a newer Cairn, and was left untouched. Upgrade Cairn.", file);
        }
        if (format < MIGRATIONS.size()) {
            write(() -> {
                MIGRATIONS.stream().skip(format).forEach(database::script);
                database.script("PRAGMA user_version = " + MIGRATIONS.size());
            });
        }
    }

    public synchronized <T> T read(Supplier<T> query) {
        return query.get();
    }

    /**
     * Like {@link #read}, for a result that takes time in proportion to the library and that every search needs. It is
     * kept under its name until the next write, and must not be changed.
     */
    @SuppressWarnings("unchecked")
    public synchronized <T> T remember(String name, Supplier<T> query) {
        return (T) remembered.computeIfAbsent(name, unused -> query.get());
    }

    /** Commits all of the work, or none. */
    public synchronized void write(Runnable work) {
        try {
            gate.pass("video");
        } catch (IOException e) {
            throw ErrorCode.STORE_FAILURE.failure(
                    e,
                    "Cannot write %s (%s). Check that its disk has room and is writable.",
                    file,
                    CairnException.describe(e));
        }
        try {
            database.transaction(work);
        } finally {
            remembered.clear();
        }
    }

    /** The same in every library. */
    public String fileName() {
        return String.valueOf(file.getFileName());
    }

    public Assets assets() {
        return assets;
    }

    public Jobs jobs() {
        return jobs;
    }

    public Observations observations() {
        return observations;
    }

    public Segments segments() {
        return segments;
    }

    public FrameVectors frames() {
        return frames;
    }

    /** Rises whenever a stage's results are complete, and is 0 while there have been none to index. Needs no lock. */
    public long changes() {
        return segments.rebuilds() + (openedWithFrames ? 1 : 0);
    }

    public Runs runs() {
        return runs;
    }

    /** "" for a key that was never set. */
    public String setting(String key) {
        return database.first("SELECT value FROM settings WHERE key = ?", row -> row.getString(1), key)
                .orElse("");
    }

    public void set(String key, String value) {
        database.update("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, value);
    }

    /** Leaves nothing that was deleted in the file's free pages. */
    public synchronized void vacuum() {
        database.vacuum();
    }

    /** What SQLite finds wrong with the file. */
    public List<String> damage() {
        return database.list("PRAGMA quick_check", row -> row.getString(1)).stream()
                .filter(line -> !line.equals("ok"))
                .toList();
    }

    @Override
    public synchronized void close() {
        database.close();
    }
}
