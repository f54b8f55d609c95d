package dev.cairn.projection.vectors;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.catalog.Position;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.natives.Lance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One folder's vectors of one model: opens the table on first need, and drops it when it turns out damaged, which
 * takes the checkpoint back to the start. Thread-safe; reading an open table waits for no write.
 */
final class VectorStore implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(VectorStore.class);

    private final TableFolder folder;
    private final DataDirectory data;
    private final WriteGate gate;
    private volatile Checkpoint checkpoint;
    private volatile @Nullable VectorTable table;

    private boolean closed;

    VectorStore(Path stores, String modelId, DataDirectory data, WriteGate gate) {
        this.folder = new TableFolder(stores, modelId, gate);
        this.data = data;
        this.gate = gate;
        this.checkpoint = folder.checkpoint();
    }

    Path directory() {
        return folder.table();
    }

    Checkpoint checkpoint() {
        return checkpoint;
    }

    /** Empty if there is no table, or none any more. */
    <T> Optional<T> read(IOFunction<TableVersion, T> reader) {
        VectorTable known = table;
        VectorTable open = known == null && folder.hasTable() ? open() : known;
        try {
            Optional<T> found = open == null ? Optional.empty() : open.read(reader);
            // It was closed meanwhile, as when its folder releases its memory.
            return open != null && found.isEmpty() ? read(reader) : found;
        } catch (IOException e) {
            dropIfCurrent(open, e);
            return Optional.empty();
        }
    }

    /** Reads every file of the table, and returns what is wrong with them. */
    synchronized Optional<String> damage() {
        try {
            folder.verify();
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(CairnException.describe(e));
        }
    }

    /** Drops the table, and returns the checkpoint of an empty one. */
    synchronized Checkpoint restart(Position catalog) {
        drop();
        checkpoint = Checkpoint.startOf(catalog);
        return checkpoint;
    }

    /** Returns false, having done nothing, if the table was dropped since it stood at {@code from}. */
    @SuppressWarnings("ReferenceEquality")
    synchronized boolean commit(Checkpoint from, List<Long> removed, List<Row> added, Checkpoint to, long rowsToCome) {
        open();
        if (closed || checkpoint != from) {
            return false;
        }
        try {
            if (table == null && !added.isEmpty()) {
                Lance.load(data);
                FileUtils.deleteDirectory(folder.table().toFile());
                table = VectorTable.create(folder.table(), added.get(0).vector().length, gate);
            }
            if (table != null) {
                table.write(removed, added, rowsToCome);
            }
            folder.save(to, table == null ? 0 : table.version());
            checkpoint = to;

            return true;
        } catch (IOException | RuntimeException e) {
            // What was read may be behind what was written. Opening again also finds any damage.
            disconnect();
            throw failure(e);
        }
    }

    synchronized void purge() {
        VectorTable open = open();
        try {
            if (open != null) {
                open.purge();
                folder.save(checkpoint, open.version());
            }
        } catch (IOException | RuntimeException e) {
            disconnect();
            throw failure(e);
        }
    }

    synchronized void drop() {
        disconnect();
        checkpoint = Checkpoint.NONE;

        try {
            folder.delete();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    void linkFiles(Path otherStores, Path draft) throws IOException {
        TableFolder.link(folder.in(otherStores), folder.in(draft));
    }

    synchronized void adoptFiles(Path draft) throws IOException {
        if (!closed && Files.isDirectory(folder.in(draft))) {
            disconnect();
            try {
                folder.replaceWith(folder.in(draft));
            } finally {
                checkpoint = folder.checkpoint();
            }
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        disconnect();
    }

    private synchronized @Nullable VectorTable open() {
        if (table == null && !closed && folder.hasTable()) {
            Lance.load(data);
            try {
                folder.verify();
                table = new VectorTable(folder.table(), gate);
                if (table.version() < folder.tableVersion()) {
                    throw new IOException("its last writes were lost");
                }
            } catch (Exception e) {
                // Lance's native code throws checked exceptions that it does not declare.
                dropIfCurrent(table, e);
            }
        }
        return table;
    }

    private synchronized void dropIfCurrent(@Nullable VectorTable damaged, Exception cause) {
        if (Objects.equals(table, damaged) && !closed) {
            LOG.warn("Building the vectors in {} again: {}", folder.table(), CairnException.describe(cause));
            drop();
        }
    }

    /** The next use opens the table again. */
    synchronized void disconnect() {
        VectorTable open = table;
        table = null;
        if (open != null) {
            open.close();
        }
    }

    private CairnException failure(Exception cause) {
        return cause instanceof CairnException known
                ? known
                : ErrorCode.STORE_FAILURE.failure(
                        cause,
                        "Cannot write the vectors in %s (%s). Check that its disk has room and is writable; nothing was lost.",
                        folder.table(),
                        CairnException.describe(cause));
    }
}
