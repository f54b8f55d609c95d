package dev.cairn.projection.graph;

import com.google.common.primitives.Longs;
import dev.cairn.api.Cancellation;
import dev.cairn.projection.graph.KuzuRows.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.file.PathUtils;

/** Bulk-loads snapshots into a fresh Kuzu file. Kuzu crashes on files from which edges were deleted, so none is. */
final class KuzuBuilder {
    private static final long MIN_POOL_BYTES = 128L << 20;
    private static final long POOL_BYTES_PER_ROW = 128;

    /** How many times larger than its rows as text the file may get. An edge is stored in both directions. */
    private static final int MAX_GROWTH = 6;

    private final Path folder;
    private final Cancellation cancellation;
    private final Map<Table, Writer> writers = new EnumMap<>(Table.class);
    private long rows;

    /** Works in an empty folder, which the caller deletes afterwards. */
    KuzuBuilder(Path folder, Cancellation cancellation) {
        this.folder = folder;
        this.cancellation = cancellation;
    }

    /** Returns the packed file. Each table of nodes has 3 MB of mostly empty index pages, which pack to almost nothing. */
    Path build(KuzuRows.Content content) throws IOException {
        try {
            for (Table table : Table.values()) {
                writers.put(table, Files.newBufferedWriter(csv(table)));
            }
            new KuzuRows(content, this::write).export(cancellation);
        } finally {
            for (Writer writer : writers.values()) {
                writer.close();
            }
        }
        Path file = folder.resolve("graph.kuzu");
        load(file);
        Path packed = folder.resolve("graph.kuzu.gz");
        try (OutputStream out = new QuickGzip(Files.newOutputStream(packed))) {
            Files.copy(file, out);
        }
        return packed;
    }

    private void write(Table table, long... fields) {
        rows++;
        try {
            Objects.requireNonNull(writers.get(table))
                    .append(Longs.join(",", fields))
                    .append('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void load(Path file) throws IOException {
        long csvBytes = PathUtils.sizeOfDirectory(folder);
        try (KuzuDatabase database =
                new KuzuDatabase(file, csvBytes * MAX_GROWTH, MIN_POOL_BYTES + rows * POOL_BYTES_PER_ROW, false)) {
            for (Table table : Table.values()) {
                database.run("CREATE " + table.definition);
                cancellation.check();
                database.run(
                        "COPY %s FROM '%s' (header=false, auto_detect=false)".formatted(table, literal(csv(table))));
            }
            database.run("CHECKPOINT");
        }
    }

    private Path csv(Table table) {
        return folder.resolve(table + ".csv");
    }

    /** Kuzu reads a file's name as a Cypher string first, and then as a glob. */
    private static String literal(Path file) {
        return file.toAbsolutePath()
                .toString()
                .replaceAll("[*?\\[]", "[$0]")
                .replace("\\", "\\\\")
                .replace("'", "\\'");
    }

    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, 1 << 16);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
