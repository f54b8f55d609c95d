package dev.cairn.projection.graph;

import com.google.common.collect.Lists;
import dev.cairn.api.Cancellation;
import dev.cairn.core.config.DataDirectory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Sums the links between files into a graph of modules, and finds its cycles. Which folders are modules differs from map to
 * map, so each gets a Kuzu database of its own, in memory. Files and modules are numbered from 0. Thread-safe.
 */
public final class ModuleGraph {
    /** How one file depends on another. */
    public enum Kind {
        CODE,
        /** Code too, but it closes no cycle. */
        LOOSE,
        REQUEST,
        EVENT
    }

    /** Between two files, or two modules. */
    public record Link(int from, int to, Kind kind, int sites) {}

    /**
     * @param dependencies by module, and then those of most sites first
     * @param cycles for each dependency of code that lies on a cycle, the modules of a shortest one; shortest first
     */
    public record Answer(List<Link> dependencies, List<List<Integer>> cycles) {}

    private static final long MIN_POOL_BYTES = 128L << 20;
    private static final long POOL_BYTES_PER_ROW = 512;
    private static final int LINK_COLUMNS = 4;
    private static final long END_OF_CYCLE = -1;

    private static final List<String> TABLES = List.of(
            "NODE TABLE File(id INT64 PRIMARY KEY, part INT64)",
            "NODE TABLE Part(id INT64 PRIMARY KEY)",
            "REL TABLE LINKS(FROM File TO File, kind INT64, sites INT64)",
            "REL TABLE USES(FROM Part TO Part)");

    private static final String DEPENDENCIES = """
            MATCH (a:File)-[link:LINKS]->(b:File)
            WITH a.part AS source, b.part AS target, link.kind AS kind, CAST(sum(link.sites) AS INT64) AS sites
            WHERE source <> target
            """;

    private static final String LIST_DEPENDENCIES = DEPENDENCIES + """
            WITH source, target, kind, sites ORDER BY source, sites DESC, target, kind LIMIT %s
            UNWIND [source, target, kind, sites] AS field RETURN field""";

    private static final String STORE_USES =
            "COPY USES FROM (%s AND kind = %s RETURN source, target)".formatted(DEPENDENCIES, Kind.CODE.ordinal());

    private static final String CYCLES = """
            MATCH (b:Part)-[back:USES* SHORTEST 1..30]->(a:Part)
            WITH a, b, properties(nodes(back), 'id') AS between, length(back) AS hops
            MATCH (a)-[:USES]->(b)
            WITH a.id AS source, b.id AS target, between, hops ORDER BY hops, source, target LIMIT %s
            UNWIND list_append(list_concat([source, target], between), %s) AS stop RETURN stop""";

    private final DataDirectory data;

    ModuleGraph(DataDirectory data) {
        this.data = data;
    }

    /** @param moduleOfFile by the file's number */
    public Answer of(int modules, List<Integer> moduleOfFile, List<Link> links, Cancellation cancellation) {
        if (links.isEmpty()) {
            return new Answer(List.of(), List.of());
        }
        KuzuLibrary.load(data);
        long pool = MIN_POOL_BYTES + (links.size() + moduleOfFile.size()) * POOL_BYTES_PER_ROW;
        try (KuzuDatabase database = new KuzuDatabase(Path.of(":memory:"), pool, pool, false)) {
            TABLES.forEach(table -> database.run("CREATE " + table));
            database.copy("Part", IntStream.range(0, modules).mapToObj(List::of).toList(), cancellation);
            database.copy(
                    "File",
                    IntStream.range(0, moduleOfFile.size())
                            .mapToObj(file -> List.of(file, moduleOfFile.get(file)))
                            .toList(),
                    cancellation);
            database.copy(
                    "LINKS",
                    Lists.transform(
                            links,
                            link -> List.of(link.from(), link.to(), link.kind().ordinal(), link.sites())),
                    cancellation);
            List<Link> dependencies =
                    Lists.partition(database.run(LIST_DEPENDENCIES.formatted(links.size())), LINK_COLUMNS).stream()
                            .map(ModuleGraph::link)
                            .toList();
            if (dependencies.stream().noneMatch(link -> link.kind() == Kind.CODE)) {
                return new Answer(dependencies, List.of());
            }
            database.run(STORE_USES);
            return new Answer(dependencies, cycles(database.run(CYCLES.formatted(dependencies.size(), END_OF_CYCLE))));
        }
    }

    private static Link link(List<Long> row) {
        return new Link(
                row.get(0).intValue(),
                row.get(1).intValue(),
                Kind.values()[row.get(2).intValue()],
                row.get(3).intValue());
    }

    private static List<List<Integer>> cycles(List<Long> stops) {
        List<List<Integer>> cycles = new ArrayList<>();
        List<Integer> cycle = new ArrayList<>();
        for (long stop : stops) {
            if (stop == END_OF_CYCLE) {
                cycles.add(List.copyOf(cycle));
                cycle.clear();
            } else {
                cycle.add((int) stop);
            }
        }
        return cycles;
    }
}
