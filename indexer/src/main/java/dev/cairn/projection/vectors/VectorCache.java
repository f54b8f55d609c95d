package dev.cairn.projection.vectors;

import com.google.common.collect.Maps;
import dev.cairn.api.CairnException;
import dev.cairn.core.Database;
import dev.cairn.core.Hashes;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.DataDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Vectors by model and hash of their text, for all folders, so that a second worktree, a switch of branch or a rebuild
 * embeds nothing twice. The least recently used go first. Thread-safe; a failure costs only its content.
 */
public final class VectorCache implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(VectorCache.class);
    private static final String FILE_NAME = "vectors-1.db";
    private static final long MAX_BYTES = 512L << 20;
    private static final String SCHEMA = """
            CREATE TABLE IF NOT EXISTS vectors (
                age INTEGER PRIMARY KEY, key INTEGER NOT NULL UNIQUE, model INTEGER NOT NULL,
                checksum INTEGER NOT NULL, vector BLOB NOT NULL)
            """;

    final DataDirectory data;
    private final WriteGate gate;
    private final long maxBytes;
    private @Nullable Database database;
    private boolean closed;

    /** Opens nothing yet. */
    public VectorCache(DataDirectory data, WriteGate gate) {
        this(data, gate, MAX_BYTES);
    }

    VectorCache(DataDirectory data, WriteGate gate, long maxBytes) {
        this.data = data;
        this.gate = gate;
        this.maxBytes = maxBytes;
    }

    /** The packed vectors that are known, by their texts' hashes. */
    Map<Long, byte[]> get(String modelId, Collection<Long> texts) {
        long model = Hashes.key(modelId);
        Map<Long, byte[]> found = new HashMap<>();
        Map<Long, byte[]> ageing = new HashMap<>();
        transaction(cache -> {
            long old = usedBytes(cache) > maxBytes / 2 ? ageAt(cache, 0.5) : 0;
            for (long text : texts) {
                cache.forEach(
                        "SELECT age, checksum, vector FROM vectors WHERE key = ?",
                        row -> {
                            byte[] vector = row.getBytes(3);
                            if (vector != null && row.getInt(2) == checksum(model ^ text, vector)) {
                                found.put(text, vector);
                                if (row.getLong(1) < old) {
                                    ageing.put(text, vector);
                                }
                            }
                        },
                        model ^ text);
            }
        });
        put(modelId, ageing);
        return found;
    }

    /** Takes vectors that were made elsewhere, by their texts' hashes. */
    public void adopt(String modelId, Map<Long, float[]> vectors) {
        put(modelId, Maps.transformValues(vectors, ByteVectors::pack));
    }

    void put(String modelId, Map<Long, byte[]> vectors) {
        if (vectors.isEmpty()) {
            return;
        }
        try {
            gate.pass("vector cache");
        } catch (IOException e) {
            LOG.warn("Cannot write the cache of vectors: {}", CairnException.describe(e));
            return;
        }
        long model = Hashes.key(modelId);
        List<@Nullable Object[]> rows = new ArrayList<>();
        vectors.forEach((text, vector) ->
                rows.add(new Object[] {model ^ text, model, checksum(model ^ text, vector), vector}));
        transaction(cache -> {
            cache.batch("REPLACE INTO vectors VALUES (NULL, ?, ?, ?, ?)", rows);
            int evicted = 1;
            while (evicted > 0 && usedBytes(cache) > maxBytes) {
                evicted = cache.update("DELETE FROM vectors WHERE age <= ?", ageAt(cache, 0.1));
            }
        });
    }

    /** For when a server runs another model under the same name. */
    void forget(String modelId) {
        transaction(cache -> cache.update("DELETE FROM vectors WHERE model = ?", Hashes.key(modelId)));
    }

    @Override
    public synchronized void close() {
        closed = true;
        disconnect();
    }

    private synchronized void transaction(Consumer<Database> work) {
        for (int attempt = 0; attempt < 2 && !closed; attempt++) {
            try {
                Database cache = connect();
                cache.transaction(() -> work.accept(cache));
                return;
            } catch (CairnException | IOException e) {
                LOG.warn("Discarding the cache of vectors: {}", CairnException.describe(e));
                disconnect();
                Database.delete(data.cache().resolve(FILE_NAME));
            }
        }
    }

    private Database connect() throws IOException {
        if (database == null) {
            database = new Database(Files.createDirectories(data.cache()).resolve(FILE_NAME));
            database.script(SCHEMA);
        }
        return database;
    }

    private void disconnect() {
        Database open = database;
        database = null;
        if (open != null) {
            open.close();
        }
    }

    /** The age that lies this share of the way from the oldest row to the newest. */
    private static long ageAt(Database cache, double share) {
        long oldest = cache.number("SELECT min(age) FROM vectors");
        return oldest + (long) (share * (cache.number("SELECT max(age) FROM vectors") - oldest));
    }

    private static long usedBytes(Database cache) {
        return (cache.number("PRAGMA page_count") - cache.number("PRAGMA freelist_count"))
                * cache.number("PRAGMA page_size");
    }

    /** SQLite does not notice damage inside a value. */
    private static int checksum(long key, byte[] vector) {
        return (int) (key ^ Hashes.key(vector));
    }
}
