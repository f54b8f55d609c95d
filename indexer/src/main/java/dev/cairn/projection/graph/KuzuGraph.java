package dev.cairn.projection.graph;

import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Edge;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;

/** A packed Kuzu file, open for reading. For one thread at a time. */
final class KuzuGraph implements Graph, AutoCloseable {
    private static final long POOL_BYTES = 96L << 20;
    private static final LinkType[] TYPES = LinkType.values();
    private static final Resolution[] RESOLUTIONS = Resolution.values();

    private final KuzuDatabase database;

    /** The checksum of the packing keeps a damaged file from Kuzu, which would crash on it. */
    KuzuGraph(Path packed, Path scratch) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(packed), 1 << 16)) {
            Files.copy(in, scratch, StandardCopyOption.REPLACE_EXISTING);
            database = new KuzuDatabase(scratch, POOL_BYTES, true);
        } finally {
            // Kuzu keeps the file open, and without a name it cannot outlive the process.
            Files.deleteIfExists(scratch);
        }
    }

    @Override
    public List<Edge> edges(Direction direction, Collection<Long> chunks, Set<LinkType> types) {
        List<Edge> edges = new ArrayList<>(edges("REFERENCES", direction, chunks, types));
        if (types.contains(LinkType.DOCUMENTS)) {
            edges.addAll(edges("DOCUMENTS", direction, chunks, types));
        }
        return edges;
    }

    @Override
    public Set<Long> relatedEntities(Collection<Long> entities) {
        return database
                .rows("MATCH (a:Entity)-[:RELATES_TO]-(b:Entity) WHERE a.id IN $ids RETURN b.id", entities)
                .stream()
                .map(row -> row[0])
                .collect(Collectors.toSet());
    }

    long countChunks() {
        return database.number("MATCH (c:Chunk) RETURN count(*)");
    }

    long countEdges() {
        return database.number("MATCH (:Chunk)-[:REFERENCES]->(:Chunk) RETURN count(*)")
                + database.number("MATCH (:Chunk)-[:DOCUMENTS]->(:Chunk) RETURN count(*)");
    }

    @Override
    public void close() {
        database.close();
    }

    private List<Edge> edges(String table, Direction direction, Collection<Long> chunks, Set<LinkType> types) {
        String query =
                "MATCH (a:Chunk)-[r:%s]->(b:Chunk) WHERE %s.id IN $ids AND r.type IN %s RETURN a.id, b.id, r.type, r.resolution, r.line"
                        .formatted(
                                table,
                                direction == Direction.OUT ? "a" : "b",
                                types.stream().map(KuzuBuilder::code).toList());
        return database.rows(query, chunks).stream()
                .map(row -> new Edge(row[0], row[1], TYPES[(int) row[2]], RESOLUTIONS[(int) row[3]], (int) row[4]))
                .toList();
    }
}
