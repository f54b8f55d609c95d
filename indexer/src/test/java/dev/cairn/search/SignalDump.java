package dev.cairn.search;

import dev.cairn.api.FolderState;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Scope;
import dev.cairn.config.DataDirectory;
import dev.cairn.core.Cancellation;
import dev.cairn.core.Json;
import dev.cairn.core.Texts;
import dev.cairn.core.WriteGate;
import dev.cairn.embed.Embedder;
import dev.cairn.index.FolderStores;
import dev.cairn.index.FolderUse;
import dev.cairn.index.Folders;
import dev.cairn.index.Workshop;
import dev.cairn.scan.Watcher;
import dev.cairn.vectors.Neighbour;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/**
 * For bench/fit_ranking.py. Takes a data directory and a folder, reads one query a line, and writes one line of JSON
 * for each: its candidates with their signals. The first line has the signals' names and weights.
 */
public final class SignalDump {
    private record Row(String path, int startLine, int endLine, List<Double> signals) {}

    private SignalDump() {}

    public static void main(String[] arguments) throws IOException {
        DataDirectory data = DataDirectory.at(Path.of(arguments[0]));
        data.prepare();
        Map<String, Double> weights = new LinkedHashMap<>();
        Arrays.stream(Signal.values()).forEach(signal -> weights.put(signal.name(), signal.weight));
        System.out.println(Json.write(weights));
        try (Workshop workshop = Workshop.open(data, WriteGate.OPEN, Watcher.Registrar.SYSTEM);
                Folders folders = new Folders(workshop);
                Embedder embedder = workshop.embedders().acquire(Map.of());
                FolderUse use = folders.use(Path.of(arguments[1]).toRealPath(), embedder, false)) {
            use.index().scan("");
            while (use.state() == FolderState.INDEXING) {
                new Cancellation().pause(Duration.ofMillis(50));
            }
            Texts.decode(System.in.readAllBytes())
                    .lines()
                    .forEach(query -> System.out.println(Json.write(rows(new Query(query), use, embedder))));
        }
    }

    private static List<Row> rows(Query query, FolderUse use, Embedder embedder) {
        FolderStores stores = use.index().stores();
        float[] vector = embedder.embedQuery(query.forEmbedding());
        try (CatalogReader catalog = stores.catalog().read()) {
            SearchScope folder = new SearchScope(
                    new Scope(stores.root(), "", catalog),
                    stores.files(catalog),
                    stores.words(),
                    (count, files) ->
                            CompletableFuture.completedFuture(use.vectors().nearest(vector, count, files).stream()
                                    .collect(Collectors.toMap(Neighbour::chunkId, Neighbour::cosine))),
                    (hits, depth, limit) -> List.of());
            return Searcher.rank(query, Map.of(folder, folder.files().byId), 10, new Cancellation()).stream()
                    .map(one -> new Row(
                            one.path(),
                            one.passage().startLine(),
                            one.passage().endLine(),
                            Arrays.stream(Signal.values()).map(one::get).toList()))
                    .toList();
        }
    }
}
