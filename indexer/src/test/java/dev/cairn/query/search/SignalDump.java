package dev.cairn.query.search;

import dev.cairn.api.Cancellation;
import dev.cairn.api.FolderState;
import dev.cairn.api.SearchRequest;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.core.Json;
import dev.cairn.core.Texts;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.folder.Components;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.FolderStores;
import dev.cairn.folder.live.FolderLease;
import dev.cairn.folder.live.Folders;
import dev.cairn.model.embed.Embedder;
import dev.cairn.projection.vectors.Neighbour;
import dev.cairn.projection.words.WordIndex;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Meaning;
import dev.cairn.source.disk.Watcher;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
        try (EngineServices services =
                        EngineServices.open(data, Components.STANDARD, WriteGate.OPEN, Watcher.Registrar.SYSTEM);
                Folders folders = new Folders(services);
                Embedder embedder = services.embedders().acquire(Map.of());
                FolderLease use = folders.lease(Path.of(arguments[1]).toRealPath(), embedder, false)) {
            use.index().scan("");
            while (use.state() == FolderState.INDEXING) {
                new Cancellation().pause(Duration.ofMillis(50));
            }
            Texts.decode(System.in.readAllBytes())
                    .lines()
                    .forEach(query -> System.out.println(Json.write(rows(new SearchQuery(query), use, embedder))));
        }
    }

    private static List<Row> rows(SearchQuery query, FolderLease use, Embedder embedder) {
        FolderStores stores = use.index().stores();
        float[] vector = embedder.embedQuery(query.forEmbedding());
        try (CatalogReader catalog = stores.catalog().read()) {
            SearchScope folder = new SearchScope(
                    new FolderScope(stores.root(), "", catalog),
                    stores.files(catalog),
                    stores.projection(WordIndex.class),
                    new Meaning() {
                        @Override
                        public CompletableFuture<Map<Long, Float>> nearest(int count, Set<Integer> files) {
                            return CompletableFuture.completedFuture(
                                    use.vectors().nearest(vector, count, files).stream()
                                            .collect(Collectors.toMap(Neighbour::chunkId, Neighbour::cosine)));
                        }

                        @Override
                        public Map<String, Float> compare(List<String> texts) {
                            return use.vectors().compare(vector, texts, new Cancellation());
                        }
                    },
                    (hits, depth, limit) -> List.of());
            SearchFilter all = new SearchFilter(SearchRequest.of(""), folder, List.of(folder.scope()));
            return Searcher.rank(query, List.of(all), 10, new Cancellation()).stream()
                    .map(one -> new Row(
                            one.path(),
                            one.passage().startLine(),
                            one.passage().endLine(),
                            Arrays.stream(Signal.values()).map(one::get).toList()))
                    .toList();
        }
    }
}
