package dev.cairn.catalog;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Database;
import dev.cairn.core.WriteGate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One folder's catalog. Thread-safe. */
public final class Catalog implements AutoCloseable {
    public static final String FILE_NAME = "catalog.db";

    private static final int IDLE_READERS = 4;
    private static final int MAX_FREE_PAGES = 500;
    private static final long MAX_LOG_BYTES = 2 << 20;
    private static final int CHECKPOINT_WAIT_MILLIS = 150;
    private static final Duration REPLACE_POLL = Duration.ofMillis(2);

    private final Path file;
    private final WriteGate gate;
    private final Deque<Database> readers = new ArrayDeque<>();
    private Database writer;
    private volatile Optional<Object> fileKey;
    private volatile CatalogCache cache = new CatalogCache();
    private volatile Origin origin;
    private volatile Counters counters;
    private int readersInUse;
    private boolean closed;

    /** Opens or creates the catalog in a folder of stores. */
    public Catalog(Path stores, WriteGate gate) {
        this.file = stores.resolve(FILE_NAME);
        this.gate = gate;
        open();
    }

    private void open() {
        writer = new Database(file);
        try {
            // A projection must never get ahead of the catalog, not even through a power cut.
            writer.script("PRAGMA synchronous = FULL; PRAGMA cache_size = -8000");
            if (writer.number("SELECT count(*) FROM sqlite_schema") == 0) {
                writer.script("PRAGMA auto_vacuum = INCREMENTAL; VACUUM");
            }
            writer.transaction(() -> {
                Schema.migrate(writer);
                if (Counters.read(writer).identity() == 0) {
                    new Counters(new SecureRandom().nextLong() | 1, 0, 0, 0, 0).write(writer);
                }
            });
            fileKey = keyOf(file);
            origin = Origin.read(writer);
            counters = Counters.read(writer);
        } catch (CairnException e) {
            writer.close();
            throw e;
        }
    }

    /** Deletes the catalog in a folder of stores. It must not be open. */
    public static void delete(Path stores) {
        Database.delete(stores.resolve(FILE_NAME));
    }

    /** Where the catalog stands now; costs nothing. */
    public Position position() {
        return counters.position();
    }

    /** Rises with every change of a chunk or an edge; costs nothing. */
    public long graphVersion() {
        return counters.graphVersion();
    }

    /** For a projection whose files another worktree may take over. */
    public IdMask idMask() {
        return origin.mask();
    }

    /** A snapshot for one thread. Close it soon: an open one keeps the write-ahead log from shrinking. */
    public CatalogReader read() {
        Database database;
        synchronized (readers) {
            if (closed) {
                throw ErrorCode.NOT_INDEXED.failure("The index was closed during this call. Try again.");
            }
            database = readers.poll();
            readersInUse++;
        }
        try {
            if (database == null && isReplaced()) {
                throw ErrorCode.STORE_FAILURE.failure("%s was deleted, and is built again. Try again.", file);
            }
            Database own = database == null ? new Database(file) : database;
            database = own;
            return new CatalogReader(own, cache, origin, () -> release(own, true));
        } catch (RuntimeException | Error e) {
            release(database, false);
            throw e;
        }
    }

    /** One short read. */
    public <T> T query(Function<CatalogReader, T> query) {
        try (CatalogReader reader = read()) {
            return query.apply(reader);
        }
    }

    /** Commits all of the changes or none. */
    public synchronized void write(Consumer<CatalogWriter> changes) {
        CatalogWriter transaction = new CatalogWriter(writer, counters, origin.mask());
        writer.transaction(() -> {
            changes.accept(transaction);
            transaction.finish();
            try {
                gate.pass("catalog");
            } catch (IOException e) {
                throw ErrorCode.STORE_FAILURE.failure(
                        e, "Cannot write %s (%s). Free some room on its disk; nothing was lost.", file, e.getMessage());
            }
        });
        counters = transaction.counters();
        transaction.fill(cache);
    }

    /** What is wrong with the file as the disk has it; empty if it is sound. Reads all of it. */
    public List<String> damage() {
        if (isReplaced()) {
            return List.of("its file was deleted or replaced");
        }
        // A new connection has no cached pages that could hide damage on the disk.
        try (Database fresh = new Database(file)) {
            fresh.forEach("SELECT contracts, facts, text FROM contents", row -> {
                for (int column = 1; column <= 3; column++) {
                    Blobs.unpack(row.getBytes(column));
                }
            });
            return fresh.list("PRAGMA quick_check(5)", row -> row.getString(1)).stream()
                    .filter(line -> !line.equals("ok"))
                    .toList();
        } catch (CairnException e) {
            if (Database.isCorruption(e) || file.toFile().length() == 0) {
                return List.of("some of its pages cannot be read");
            }
            throw e;
        }
    }

    /** Whether the file that was opened is no longer at its path, so that what is written to it would be lost. */
    public boolean isReplaced() {
        synchronized (readers) {
            return !fileKey.equals(keyOf(file));
        }
    }

    /**
     * Gives unused room back to the disk. Queries that always overlap would keep the write-ahead log from ever
     * starting over, so this waits briefly for them. The caller must hold no snapshot.
     */
    public synchronized void compact() {
        if (writer.number("PRAGMA freelist_count") > MAX_FREE_PAGES) {
            writer.script("PRAGMA incremental_vacuum");
        }
        if (file.resolveSibling(FILE_NAME + "-wal").toFile().length() > MAX_LOG_BYTES) {
            long timeout = writer.number("PRAGMA busy_timeout");
            writer.script("PRAGMA busy_timeout = " + CHECKPOINT_WAIT_MILLIS);
            try {
                writer.script("PRAGMA wal_checkpoint(TRUNCATE)");
            } finally {
                writer.script("PRAGMA busy_timeout = " + timeout);
            }
        }
    }

    /** Leaves nothing that was deleted in the file's free pages. The caller must hold no snapshot. */
    public synchronized void vacuum() {
        writer.vacuum();
    }

    /** Writes a compact, consistent copy to a new file. It keeps nothing of deleted files, not even their names. */
    public synchronized void copyTo(Path target) {
        writer.update("VACUUM INTO ?", target.toString());
        try (Database copy = new Database(target)) {
            copy.script("""
                    UPDATE files SET path = '/' || id, hash = '' WHERE state = 3;
                    DELETE FROM notes WHERE name LIKE '%/%'
                        AND CAST(substr(name, instr(name, '/') + 1) AS INTEGER) NOT IN (SELECT id FROM files WHERE state = 0)""");
            copy.vacuum();
        }
    }

    /** Becomes the closed catalog in another folder of stores, whose file it moves, as soon as no snapshot is open. */
    public void replaceWith(Path stores, Cancellation cancellation) throws IOException {
        while (!tryReplacing(stores.resolve(FILE_NAME))) {
            cancellation.pause(REPLACE_POLL);
        }
    }

    /** Forgets what is cached. The next snapshot reads it again. */
    public synchronized void releaseMemory() {
        synchronized (readers) {
            if (closed) {
                return;
            }
            closeReaders();
        }
        cache = new CatalogCache();
        writer.releaseMemory();
    }

    private synchronized boolean tryReplacing(Path other) throws IOException {
        synchronized (readers) {
            if (readersInUse > 0) {
                return false;
            }
            gate.pass("catalog");
            closeReaders();
            writer.close();
            cache = new CatalogCache();
            try {
                Database.delete(file);
                Files.move(other, file);
            } finally {
                open();
            }
            return true;
        }
    }

    private void closeReaders() {
        readers.forEach(Database::close);
        readers.clear();
    }

    @Override
    public synchronized void close() {
        synchronized (readers) {
            closed = true;
            closeReaders();
        }
        writer.close();
    }

    private static Optional<Object> keyOf(Path file) {
        try {
            return Optional.ofNullable(
                    Files.readAttributes(file, BasicFileAttributes.class).fileKey());
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    private void release(@Nullable Database database, boolean reusable) {
        synchronized (readers) {
            readersInUse--;
            if (database != null && reusable && !closed && readers.size() < IDLE_READERS) {
                readers.push(database);
            } else if (database != null) {
                database.close();
            }
        }
    }
}
