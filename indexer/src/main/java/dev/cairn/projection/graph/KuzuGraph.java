package dev.cairn.projection.graph;

import com.google.common.collect.Sets;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.projection.graph.KuzuRows.Table;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/** A packed Kuzu file of {@link KuzuRows}, open for reading. For one thread at a time. */
final class KuzuGraph implements AutoCloseable {
    private static final long MIN_POOL_BYTES = 96L << 20;

    /** The pool holds the file's pages, and a search's record of each node that it has reached. */
    private static final int POOL_BYTES_PER_FILE_BYTE = 4;

    private static final int MAX_HOPS = 1_000;

    /** Kuzu stops early only once it has reached every goal, so near ones are sought first. */
    private static final int[] LENGTHS_TRIED = {3, 6, MAX_HOPS - 1};

    /** Filter edges only inside a recursive pattern: in a plain MATCH, Kuzu 0.11 now and then returns a wrong one. */
    private static final String SHORTEST_PATH = """
            MATCH (file:File)-[path:HOLDS|REFERS* SHORTEST 1..%s (edge, _ | WHERE edge.chunk IN %s OR (%s))]->(goal:Chunk)
            WHERE file.id IN %s AND goal.id IN %s
            WITH properties(nodes(path), 'id') AS stops, length(path) AS hops,
                offset(id(goal)) AS goalRow, offset(id(file)) AS fileRow
            ORDER BY hops, goalRow, fileRow LIMIT 1
            UNWIND stops AS stop RETURN stop""";

    private final KuzuDatabase database;

    /** The checksum of the packing keeps a damaged file from Kuzu, which would crash on it. */
    KuzuGraph(Path packed, Path scratch) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(packed), 1 << 16)) {
            long bytes = Files.copy(in, scratch, StandardCopyOption.REPLACE_EXISTING);
            database = new KuzuDatabase(scratch, bytes, MIN_POOL_BYTES + bytes * POOL_BYTES_PER_FILE_BYTE, true);
        } finally {
            // Kuzu keeps the file open, and without a name it cannot outlive the process.
            Files.deleteIfExists(scratch);
        }
        database.run("CALL var_length_extend_max_depth = " + MAX_HOPS);
    }

    /**
     * Takes snapshots of the versions that the file mirrors.
     *
     * @param catalog the one that a filter's sub-folder lies in
     */
    WholeGraph at(CatalogGraph hops, CatalogReader catalog, Cancellation cancellation) {
        return (starts, goals, filter, maxLength) -> {
            boolean dispatch = filter.weakest() != Resolution.RESOLVED;
            List<Long> ends = new ArrayList<>();
            for (long goal : goals) {
                ends.addAll(List.of(goal, -goal));
                if (dispatch) {
                    hops.overriddenBy(goal).forEach(named -> ends.add(-named));
                }
            }
            List<Set<Long>> stops = new ArrayList<>();
            for (long node : shortestPath(starts, ends, condition(filter, catalog), maxLength, cancellation)) {
                Set<Long> others = node < 0 && dispatch ? hops.implementationsOf(-node) : Set.of();
                stops.add(stops.isEmpty() ? starts : Sets.union(Set.of(Math.abs(node)), others));
            }
            return stops;
        };
    }

    long count(Table table) {
        String pattern = table.definition.startsWith("NODE") ? "(:%s)" : "()-[:%s]->()";
        return database.run("MATCH %s RETURN count(*)".formatted(pattern.formatted(table)))
                .get(0);
    }

    @Override
    public void close() {
        database.close();
    }

    /** Its nodes, but for the last. */
    private List<Long> shortestPath(
            Set<Long> starts, List<Long> ends, String condition, int maxLength, Cancellation cancellation) {
        List<Integer> files = starts.stream().map(ChunkIds::fileOf).distinct().toList();
        for (int length : LENGTHS_TRIED) {
            cancellation.check();
            List<Long> nodes = database.run(
                    SHORTEST_PATH.formatted(Math.min(length, maxLength) + 1, starts, condition, files, ends));
            if (!nodes.isEmpty() || length >= maxLength) {
                return nodes;
            }
        }
        return List.of();
    }

    private static String condition(WholeGraph.EdgeFilter filter, CatalogReader catalog) {
        String condition = "edge.resolution <= " + KuzuRows.code(filter.weakest())
                + (filter.callsOnly() ? " AND edge.isCall = 1" : "");
        if (filter.within().isEmpty()) {
            return condition;
        }
        List<StoredFile> files = catalog.indexedFiles();
        IntSummaryStatistics inside = IntStream.range(0, files.size())
                .filter(position -> RelativePaths.isWithin(files.get(position).path(), filter.within()))
                .summaryStatistics();
        return condition
                + " AND edge.position >= %s AND edge.position <= %s".formatted(inside.getMin(), inside.getMax());
    }
}
