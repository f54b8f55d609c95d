import dev.cairn.api.Call;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ContentKind;
import dev.cairn.api.Contract;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.LinkType;
import dev.cairn.api.Mode;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.FileContent;
import dev.cairn.catalog.FileFingerprint;
import dev.cairn.catalog.LinkState;
import dev.cairn.core.Lines;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.format.Extraction;
import dev.cairn.format.LinkFacts;
import dev.cairn.format.Passage;
import dev.cairn.projection.entities.EntityStore;
import dev.cairn.projection.graph.FolderGraph;
import dev.cairn.query.FolderScope;
import dev.cairn.query.graph.GraphQueries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds and queries the graph of a made-up folder whose calls favour a few hubs. Run it with graph.sh. */
public final class GraphBench {
    private static final int FUNCTIONS = 40;
    private static final int CALLS = 5;
    private static final Lines TEXT = new Lines("call();\n".repeat(FUNCTIONS));
    private static final Random RANDOM = new Random(1);

    public static void main(String[] arguments) throws IOException {
        Path stores = Path.of(arguments[0]);
        int files = Integer.parseInt(arguments[1]);
        try (Catalog catalog = new Catalog(stores, WriteGate.OPEN);
                EntityStore entities = new EntityStore(stores, catalog, WriteGate.OPEN);
                FolderGraph graph = new FolderGraph(stores, catalog, DataDirectory.at(stores), WriteGate.OPEN)) {
            fill(catalog, files);
            long began = System.nanoTime();
            graph.catchUp(new Cancellation());
            System.out.printf(
                    "%,d chunks, %,d edges: built in %.1f s, %.1f MB%n",
                    files * FUNCTIONS,
                    files * FUNCTIONS * CALLS,
                    (System.nanoTime() - began) / 1e9,
                    megabytes(stores.resolve("graph")));
            Supplier<String> any = () -> "f" + RANDOM.nextInt(files * FUNCTIONS);
            Timer timer = new Timer(stores, catalog, entities, graph);
            timer.report("callers", 501, () -> GraphRequest.of(any.get(), Relation.CALLERS));
            timer.report("callers of the largest hub", 5, () -> GraphRequest.of("f0", Relation.CALLERS));
            timer.report(
                    "callees, 3 hops", 11, () -> new GraphRequest(any.get(), null, Relation.CALLEES, null, 3, 50, 0));
            timer.report("shortest path", 5, () -> new GraphRequest(any.get(), null, null, any.get(), null, 50, 0));
            timer.report("impact of the largest hub", 3, () -> GraphRequest.of("f0", Relation.IMPACT));
            System.out.println("disagreements: " + graph.verify());
        }
    }

    private record Timer(Path root, Catalog catalog, EntityStore entities, FolderGraph graph) {
        void report(String name, int rounds, Supplier<GraphRequest> requests) {
            GraphQueries queries = new GraphQueries((path, text) -> extraction(0));
            double[] millis = new double[rounds];
            long edges = 0;
            for (int round = 0; round < rounds; round++) {
                long began = System.nanoTime();
                edges += catalog.query(reader -> queries.expand(
                                requests.get(),
                                List.of(new FolderScope(root, "", reader)),
                                scope -> graph,
                                scope -> entities,
                                Call.plain(),
                                note -> {}))
                        .total();
                millis[round] = (System.nanoTime() - began) / 1e6;
            }
            Arrays.sort(millis);
            System.out.printf(
                    "%s: median %.1f ms, slowest %.0f ms, %,d edges on average%n",
                    name, millis[rounds / 2], millis[rounds - 1], edges / rounds);
        }
    }

    private static void fill(Catalog catalog, int files) {
        List<Chunk> chunks = new ArrayList<>();
        catalog.write(writer -> {
            for (int file = 0; file < files; file++) {
                String path = "src/p%d/m%d.js".formatted(file / 100, file);
                chunks.addAll(writer.put(
                        new FileFingerprint(path, "", 0, 0, Mode.SIGNATURE),
                        new FileContent(path, TEXT, extraction(file), false),
                        null));
            }
        });
        catalog.write(writer -> {
            for (int first = 0; first < chunks.size(); first += FUNCTIONS) {
                List<Edge> edges = new ArrayList<>();
                for (Chunk caller : chunks.subList(first, first + FUNCTIONS)) {
                    for (int call = 0; call < CALLS; call++) {
                        Chunk callee = chunks.get((int) (Math.pow(RANDOM.nextDouble(), 3) * chunks.size()));
                        edges.add(new Edge(
                                caller.id(),
                                callee.id(),
                                LinkType.CALLS,
                                Resolution.RESOLVED,
                                caller.passage().startLine()));
                    }
                }
                writer.setEdges(chunks.get(first).fileId(), edges, new long[0], LinkState.FINAL);
            }
        });
    }

    private static Extraction extraction(int file) {
        Contract contract = new Contract("function ()", "", null, null, null, null, null, false, null, null, null);
        List<Passage> passages = IntStream.rangeClosed(1, FUNCTIONS)
                .mapToObj(line -> new Passage(
                        "f" + (file * FUNCTIONS + line - 1),
                        "function",
                        line,
                        line,
                        line,
                        line,
                        -1,
                        false,
                        "",
                        contract,
                        null,
                        0))
                .toList();
        return new Extraction("javascript", ContentKind.CODE, passages, LinkFacts.ofText(""), List.of());
    }

    private static double megabytes(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.mapToLong(file -> file.toFile().length()).sum() / 1e6;
        }
    }
}
