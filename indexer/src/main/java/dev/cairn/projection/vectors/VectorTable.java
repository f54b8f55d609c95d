package dev.cairn.projection.vectors;

import com.google.common.collect.Lists;
import dev.cairn.core.WriteGate;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Stream;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import org.lance.CommitBuilder;
import org.lance.Dataset;
import org.lance.Fragment;
import org.lance.FragmentMetadata;
import org.lance.ReadOptions;
import org.lance.Transaction;
import org.lance.WriteParams;
import org.lance.cleanup.CleanupPolicy;
import org.lance.operation.Append;

/** An open LanceDB table. One thread writes; any may {@link #read}, and sees a write only once all of it is done. */
final class VectorTable implements AutoCloseable {
    private static final long INDEX_CACHE_BYTES = 384L << 20;
    private static final long METADATA_CACHE_BYTES = 16L << 20;
    private static final int IDS_PER_DELETE = 8_192;
    private static final BufferAllocator ALLOCATOR = new RootAllocator();

    private final String uri;
    private final WriteGate gate;
    private final ReentrantReadWriteLock readers = new ReentrantReadWriteLock();
    private Dataset head;
    private @Nullable TableVersion published;

    VectorTable(Path directory, WriteGate gate) {
        this.uri = directory.toAbsolutePath().toString();
        this.gate = gate;
        this.head = open(uri);
        this.published = new TableVersion(head.checkoutVersion(head.version()), null);
    }

    static VectorTable create(Path directory, int dimension, WriteGate gate) throws IOException {
        gate.pass(FolderVectors.STAGE);
        Dataset.write()
                .allocator(ALLOCATOR)
                .uri(directory.toAbsolutePath().toString())
                .schema(Columns.schema(dimension))
                .execute()
                .close();
        return new VectorTable(directory, gate);
    }

    /** Empty once the table is closed. */
    <T> Optional<T> read(IOFunction<TableVersion, T> reader) throws IOException {
        readers.readLock().lock();
        try {
            return published == null ? Optional.empty() : Optional.of(reader.apply(published));
        } finally {
            readers.readLock().unlock();
        }
    }

    long version() {
        return head.version();
    }

    /** Removes, adds, tidies if that is due, and leaves only the new version on the disk. */
    void write(List<Long> removed, List<Row> added, long rowsToCome) throws IOException {
        long before = head.version();
        for (List<Long> ids : Lists.partition(removed, IDS_PER_DELETE)) {
            gate.pass(FolderVectors.STAGE);
            head.delete(Columns.oneOf(Columns.ID, ids));
        }
        if (!added.isEmpty()) {
            gate.pass(FolderVectors.STAGE);
            append(added);
        }
        gate.pass(FolderVectors.STAGE);
        finish(before, TableMaintenance.run(head, rowsToCome));
    }

    /** Leaves nothing of deleted rows on the disk. */
    void purge() throws IOException {
        long before = head.version();
        finish(before, TableMaintenance.purge(head));
    }

    private void finish(long before, boolean rewritten) throws IOException {
        if (rewritten) {
            // Lance would keep the old index and fragments in its caches until they are full.
            replaceHead(open(uri));
        }
        if (head.version() != before) {
            publish(new TableVersion(head.checkoutVersion(head.version()), published));
            removeOlderVersions();
        }
    }

    @Override
    public void close() {
        publish(null);
        head.close();
    }

    private void append(List<Row> rows) {
        List<FragmentMetadata> fragments;
        try (VectorSchemaRoot batch = Columns.batch(rows, ALLOCATOR)) {
            fragments = Fragment.write()
                    .datasetUri(uri)
                    .allocator(ALLOCATOR)
                    .data(batch)
                    .mode(WriteParams.WriteMode.APPEND)
                    .execute();
        }
        try (Transaction transaction = new Transaction(
                head.version(), Append.builder().fragments(fragments).build())) {
            replaceHead(new CommitBuilder(head).skipAutoCleanup(true).execute(transaction));
        }
    }

    private void removeOlderVersions() {
        head.cleanupWithPolicy(CleanupPolicy.builder()
                .withBeforeVersion(head.version())
                .withDeleteUnverified(true)
                .build());
        // Lance leaves the emptied folder of each old index. Deleting does nothing to one that is in use.
        Stream.ofNullable(Path.of(uri, "_indices").toFile().listFiles())
                .flatMap(Stream::of)
                .forEach(File::delete);
    }

    private void replaceHead(Dataset next) {
        head.close();
        head = next;
    }

    private void publish(@Nullable TableVersion next) {
        readers.writeLock().lock();
        try {
            if (published != null) {
                published.close();
            }
            published = next;
        } finally {
            readers.writeLock().unlock();
        }
    }

    private static Dataset open(String uri) {
        return Dataset.open()
                .allocator(ALLOCATOR)
                .uri(uri)
                .readOptions(new ReadOptions.Builder()
                        .setIndexCacheSizeBytes(INDEX_CACHE_BYTES)
                        .setMetadataCacheSizeBytes(METADATA_CACHE_BYTES)
                        .build())
                .build();
    }
}
