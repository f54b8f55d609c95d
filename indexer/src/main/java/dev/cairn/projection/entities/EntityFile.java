package dev.cairn.projection.entities;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.catalog.Position;
import dev.cairn.core.Database;
import dev.cairn.core.WriteGate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The SQLite file of entities. It opens on first need, and reads do not wait for writes. Thread-safe. */
final class EntityFile implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(EntityFile.class);

    /** @param version rises with each of a model's answers */
    record State(Position position, long version) {}

    private final Path file;
    private final WriteGate gate;
    private final Object reading = new Object();
    private @Nullable Database reader;
    private @Nullable Database writer;
    private volatile @Nullable State state;
    private volatile boolean closed;

    EntityFile(Path stores, WriteGate gate) {
        this.file = stores.resolve(EntityTables.FILE_NAME);
        this.gate = gate;
    }

    State state() {
        State known = state;
        return known == null ? firstState() : known;
    }

    <T> T read(Function<Database, T> query) {
        state();
        synchronized (reading) {
            checkOpen();
            if (reader == null) {
                reader = new Database(file);
            }
            return query.apply(reader);
        }
    }

    /** Commits all of the changes or none. */
    synchronized void write(Consumer<Database> changes) {
        Database database = writer();
        database.transaction(() -> {
            changes.accept(database);
            try {
                gate.pass("entities");
            } catch (IOException e) {
                throw unwritable(e);
            }
        });
        state = stateOf(database);
    }

    synchronized void copyTo(Path target) {
        writer().update("VACUUM INTO ?", target.toString());
    }

    synchronized void delete() {
        synchronized (reading) {
            disconnect();
            state = null;
            try {
                for (String suffix : List.of("", "-wal", "-shm")) {
                    Files.deleteIfExists(file.resolveSibling(EntityTables.FILE_NAME + suffix));
                }
            } catch (IOException e) {
                throw unwritable(e);
            }
        }
    }

    /** The writer stays open: if the file were deleted meanwhile, a new one would not be what {@link #state} describes. */
    synchronized void releaseMemory() {
        synchronized (reading) {
            Stream.of(reader, writer).filter(Objects::nonNull).forEach(Database::releaseMemory);
        }
    }

    @Override
    public synchronized void close() {
        synchronized (reading) {
            closed = true;
            disconnect();
        }
    }

    private synchronized State firstState() {
        State first;
        try {
            first = stateOf(writer());
        } catch (CairnException e) {
            // A full disk must not cost a model's work.
            if (!Database.isCorruption(e)) {
                throw e;
            }
            LOG.warn("Starting {} again, since it is damaged", file);
            delete();
            first = stateOf(writer());
        }
        state = first;
        return first;
    }

    private Database writer() {
        checkOpen();
        if (writer == null) {
            Database database = new Database(file);
            try {
                database.transaction(() -> database.script(EntityTables.SCHEMA));
            } catch (CairnException e) {
                database.close();
                throw e;
            }
            writer = database;
        }
        return writer;
    }

    private static State stateOf(Database database) {
        return database.first(
                        "SELECT catalog, sequence, version FROM state",
                        row -> new State(new Position(row.getLong(1), row.getLong(2)), row.getLong(3)))
                .orElseThrow();
    }

    private void disconnect() {
        Stream.of(reader, writer).filter(Objects::nonNull).forEach(Database::close);
        reader = null;
        writer = null;
    }

    private void checkOpen() {
        if (closed) {
            throw ErrorCode.NOT_INDEXED.failure("The index was closed during this call. Try again.");
        }
    }

    private CairnException unwritable(IOException cause) {
        return ErrorCode.STORE_FAILURE.failure(
                cause,
                "Cannot write %s (%s). Free some room on its disk; nothing was lost.",
                file,
                CairnException.describe(cause));
    }
}
