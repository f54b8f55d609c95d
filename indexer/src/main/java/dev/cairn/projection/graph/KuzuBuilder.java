package dev.cairn.projection.graph;

import dev.cairn.api.Cancellation;
import dev.cairn.api.LinkType;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.projection.entities.EntityStore;
import dev.cairn.projection.entities.StoredEntity;
import dev.cairn.projection.entities.StoredRelation;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.LongStream;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** Bulk-loads one snapshot into a fresh Kuzu file. Kuzu crashes on files from which edges were deleted, so none is. */
final class KuzuBuilder {
    private static final long LEAST_POOL_BYTES = 128L << 20;
    private static final long POOL_BYTES_PER_ROW = 128;

    /** How many times larger than its rows as text the file may get. An edge is stored in both directions. */
    private static final int MAX_GROWTH = 6;

    private static final String SITE = "FROM Chunk TO Chunk, type INT8, resolution INT8, line INT32";

    /** In the order of loading. */
    private enum Table {
        FILE("NODE TABLE File(id INT64 PRIMARY KEY)"),
        CHUNK("NODE TABLE Chunk(id INT64 PRIMARY KEY)"),
        ENTITY(
                "NODE TABLE Entity(id INT64 PRIMARY KEY, name STRING, category STRING, description STRING, importance DOUBLE)"),
        CONTAINS("REL TABLE `CONTAINS`(FROM File TO Chunk, ordinal INT32)"),
        REFERENCES("REL TABLE REFERENCES(" + SITE + ")"),
        DOCUMENTS("REL TABLE DOCUMENTS(" + SITE + ")"),
        DEFINES("REL TABLE DEFINES(FROM Chunk TO Entity)"),
        RELATES_TO("REL TABLE RELATES_TO(FROM Entity TO Entity, type STRING, description STRING, confidence DOUBLE)");

        private final String definition;

        Table(String definition) {
            this.definition = definition;
        }
    }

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
    Path build(CatalogReader catalog, EntityStore entities) throws IOException {
        try {
            long[] chunks = chunkIds(catalog);
            exportCatalog(catalog, chunks);
            exportEntities(entities.snapshot(), chunks);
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

    /** Sorted. */
    static long[] chunkIds(CatalogReader catalog) {
        LongStream.Builder ids = LongStream.builder();
        catalog.forEachChunkId((id, ordinal) -> ids.add(id));
        return ids.build().sorted().toArray();
    }

    static boolean has(long[] sortedIds, long id) {
        return Arrays.binarySearch(sortedIds, id) >= 0;
    }

    /** The number that stands for a constant, here as in the catalog. */
    static int code(Enum<?> constant) {
        return constant.ordinal();
    }

    private void exportCatalog(CatalogReader catalog, long[] chunks) {
        Arrays.stream(chunks).map(ChunkIds::fileOf).distinct().forEach(file -> row(Table.FILE, file));
        catalog.forEachChunkId((id, ordinal) -> {
            row(Table.CHUNK, id);
            row(Table.CONTAINS, ChunkIds.fileOf(id), id, ordinal);
        });
        catalog.forEachEdge(edge -> {
            if (has(chunks, edge.to())) {
                Table table = edge.type() == LinkType.DOCUMENTS ? Table.DOCUMENTS : Table.REFERENCES;
                row(table, edge.from(), edge.to(), code(edge.type()), code(edge.resolution()), edge.line());
            }
        });
    }

    private void exportEntities(EntityStore.Snapshot snapshot, long[] chunks) {
        for (StoredEntity entity : snapshot.entities()) {
            row(Table.ENTITY, entity.id(), entity.name(), entity.category(), entity.description(), entity.importance());
            entity.passages().stream()
                    .filter(chunk -> has(chunks, chunk))
                    .forEach(chunk -> row(Table.DEFINES, chunk, entity.id()));
        }
        for (StoredRelation relation : snapshot.relations()) {
            row(
                    Table.RELATES_TO,
                    relation.from(),
                    relation.to(),
                    relation.type(),
                    relation.description(),
                    relation.confidence());
        }
    }

    private void row(Table table, Object... fields) {
        if (++rows % 10_000 == 0) {
            cancellation.check();
        }
        try {
            if (!writers.containsKey(table)) {
                writers.put(table, Files.newBufferedWriter(csv(table)));
            }
            StringJoiner line = new StringJoiner(",", "", "\n");
            for (Object field : fields) {
                line.add(field instanceof String text ? '"' + text.replace("\"", "\"\"") + '"' : field.toString());
            }
            writers.get(table).write(line.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void load(Path file) {
        long csvBytes = writers.keySet().stream()
                .mapToLong(table -> csv(table).toFile().length())
                .sum();
        try (KuzuDatabase database =
                new KuzuDatabase(file, csvBytes * MAX_GROWTH, LEAST_POOL_BYTES + rows * POOL_BYTES_PER_ROW, false)) {
            for (Table table : Table.values()) {
                database.run("CREATE " + table.definition);
            }
            for (Table table : writers.keySet()) {
                cancellation.check();
                database.run("COPY `%s` FROM '%s' (header=false, auto_detect=false, escape='\"')"
                        .formatted(table, literal(csv(table))));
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
