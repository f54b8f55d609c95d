package dev.cairn.projection.graph;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimap;
import com.google.common.collect.Multimaps;
import dev.cairn.api.Cancellation;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.TestPaths;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The tables of a Kuzu file, and their rows for one snapshot of a catalog, or of each of several.
 *
 * <p>An edge from each call to each implementation would multiply the two. So an overridden method has a second node,
 * under its negated id, which stands for whichever implementation runs and has the edges of all. Calls end there.
 * A function also has the edges of its {@link LocalSymbols}.
 */
final class KuzuRows {
    /** In the order of loading. */
    enum Table {
        FILE("NODE TABLE File(id INT64 PRIMARY KEY)"),
        CHUNK("NODE TABLE Chunk(id INT64 PRIMARY KEY)"),
        /** Kuzu searches once for each source, so a search from many chunks starts at their file. */
        HOLDS("REL TABLE HOLDS(FROM File TO Chunk, chunk INT64)"),
        /** {@code position} is that of the reference's file in path order, so a sub-folder is one range. */
        REFERS("REL TABLE REFERS(FROM Chunk TO Chunk, isCall INT8, resolution INT8, position INT32)");

        final String definition;

        Table(String definition) {
            this.definition = definition;
        }
    }

    interface Sink {
        void row(Table table, long... fields);
    }

    /** @param crossing the edges between the catalogs */
    record Content(List<CatalogReader> catalogs, List<Edge> crossing) {
        Content(CatalogReader catalog) {
            this(List.of(catalog), List.of());
        }
    }

    private record Reference(long from, long to, int isCall, int resolution) {}

    private final List<CatalogReader> catalogs;
    private final ListMultimap<Integer, Edge> crossingByFile;
    private final Set<Integer> exported = new HashSet<>();
    private final CatalogGraph hops;
    private final Sink sink;
    private final long[] chunks;
    private final Multimap<Long, Long> overrides = ArrayListMultimap.create();
    private final Set<Long> overridden = new HashSet<>();

    KuzuRows(Content content, Sink sink) {
        this.catalogs = content.catalogs();
        this.crossingByFile = Multimaps.index(content.crossing(), edge -> ChunkIds.fileOf(edge.from()));
        this.hops = new CatalogGraph(catalogs, Crossings.NONE);
        this.sink = sink;
        this.chunks = catalogs.size() == 1
                ? catalogs.get(0).chunkIds()
                : catalogs.stream()
                        .flatMapToLong(catalog -> Arrays.stream(catalog.chunkIds()))
                        .sorted()
                        .distinct()
                        .toArray();
    }

    /** The order of rows decides between equally short paths, so it is by path: files' ids differ between catalogs. */
    void export(Cancellation cancellation) {
        Consumer<Edge> noteOverride = edge -> {
            if (edge.type() == LinkType.OVERRIDES && exists(edge.to())) {
                overrides.put(edge.from(), edge.to());
                overridden.add(edge.to());
            }
        };
        catalogs.forEach(catalog -> catalog.forEachEdge(noteOverride));
        crossingByFile.values().forEach(noteOverride);
        List<StoredFile> files = catalogs.stream()
                .flatMap(catalog -> catalog.indexedFiles().stream())
                .toList();
        for (boolean tests : List.of(false, true)) {
            for (int position = 0; position < files.size(); position++) {
                cancellation.check();
                // Files of two catalogs may have drawn one id, and then go in as one.
                if (TestPaths.isTest(files.get(position).path()) == tests
                        && exported.add(files.get(position).id())) {
                    exportFile(files.get(position).id(), position);
                }
            }
        }
    }

    private void exportFile(int file, int position) {
        sink.row(Table.FILE, file);
        int found = Arrays.binarySearch(chunks, ChunkIds.first(file));
        for (int i = found < 0 ? -found - 1 : found; i < chunks.length && ChunkIds.fileOf(chunks[i]) == file; i++) {
            sink.row(Table.CHUNK, chunks[i]);
            sink.row(Table.HOLDS, file, chunks[i], chunks[i]);
            if (overridden.contains(chunks[i])) {
                sink.row(Table.CHUNK, -chunks[i]);
            }
        }
        Stream.concat(
                        catalogs.stream()
                                .flatMap(catalog ->
                                        catalog.edgesFrom(ChunkIds.first(file), ChunkIds.last(file)).stream()),
                        crossingByFile.get(file).stream())
                .filter(edge -> exists(edge.to()))
                .map(this::reference)
                .distinct()
                .flatMap(this::alsoFromHolders)
                .distinct()
                .forEach(reference -> exportReference(reference, position));
    }

    private Reference reference(Edge edge) {
        boolean isCall = CatalogGraph.RUNS.contains(edge.type());
        boolean dispatches = edge.type() == LinkType.CALLS && overridden.contains(edge.to()) && !hops.isSuperCall(edge);
        return new Reference(edge.from(), dispatches ? -edge.to() : edge.to(), isCall ? 1 : 0, code(edge.resolution()));
    }

    private Stream<Reference> alsoFromHolders(Reference edge) {
        return LocalSymbols.withHolders(hops.catalogOf(edge.from()), edge.from()).stream()
                .map(from -> new Reference(from, edge.to(), edge.isCall(), edge.resolution()));
    }

    private void exportReference(Reference edge, int position) {
        sink.row(Table.REFERS, edge.from(), edge.to(), edge.isCall(), edge.resolution(), position);
        if (overridden.contains(edge.from())) {
            sink.row(Table.REFERS, -edge.from(), edge.to(), edge.isCall(), edge.resolution(), position);
        }
        if (overrides.containsKey(edge.from())) {
            int resolution = Math.max(edge.resolution(), code(Resolution.DISPATCH));
            CatalogGraph.reachable(edge.from(), overrides::get)
                    .forEach(named -> sink.row(Table.REFERS, -named, edge.to(), edge.isCall(), resolution, position));
        }
    }

    /** Until its file is linked again, an edge may end at a chunk that is gone. */
    private boolean exists(long chunk) {
        return Arrays.binarySearch(chunks, chunk) >= 0;
    }

    /** The surer, the lower. */
    static int code(Resolution resolution) {
        return resolution.ordinal();
    }
}
