package dev.cairn.query.search;

import dev.cairn.api.Cancellation;
import dev.cairn.api.FolderState;
import dev.cairn.api.SearchRequest;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.core.Json;
import dev.cairn.core.Texts;
import dev.cairn.core.Workers;
import dev.cairn.core.WriteGate;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.folder.Components;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.FolderStores;
import dev.cairn.folder.live.FolderLease;
import dev.cairn.folder.live.Folders;
import dev.cairn.model.embed.CosineScale;
import dev.cairn.model.embed.Embedder;
import dev.cairn.model.embed.Probes;
import dev.cairn.projection.vectors.Neighbour;
import dev.cairn.projection.words.WordIndex;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Meaning;
import dev.cairn.source.disk.Watcher;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * For bench/signals.py. Works in the data directory of CAIRN_HOME, and reads lines of JSON, each with a folder and some queries. For
 * each query it writes one line: its shape and its candidates with their signals. The first line has the signals' names.
 */
public final class SignalDump {
    record Job(String root, List<String> queries) {}

    private record Row(String path, int startLine, int endLine, List<Float> signals) {}

    private record Dump(
            boolean isReport,
            double length,
            List<Row> passages,
            Boolean proof,
            Map<ConfidenceJudge.Measure, Double> measures) {}

    private SignalDump() {}

    public static void main(String[] arguments) throws IOException {
        DataDirectory data = DataDirectory.from(System.getenv());
        data.prepare();
        System.out.println(Json.write(Signal.values()));
        try (EngineServices services =
                        EngineServices.open(data, Components.STANDARD, WriteGate.OPEN, Watcher.Registrar.SYSTEM);
                Embedder embedder = services.embedders().acquire(System.getenv())) {
            for (String line : Texts.decode(System.in.readAllBytes()).lines().toList()) {
                dump(Json.read(line, Job.class), services, embedder);
            }
        }
    }

    private static void dump(Job job, EngineServices services, Embedder embedder) throws IOException {
        try (Folders folders = new Folders(services);
                FolderLease use = folders.lease(Path.of(job.root()).toRealPath(), embedder, false)) {
            use.index().scan("");
            while (use.state() == FolderState.INDEXING) {
                new Cancellation().pause(Duration.ofMillis(20));
            }
            job.queries().forEach(query -> System.out.println(Json.write(dump(query, use, embedder))));
        }
    }

    private static Dump dump(String text, FolderLease use, Embedder embedder) {
        FolderStores stores = use.index().stores();
        try (CatalogReader catalog = stores.catalog().read()) {
            SearchScope folder = new SearchScope(
                    new FolderScope(stores.root(), "", catalog),
                    stores.files(catalog),
                    stores.projection(WordIndex.class),
                    ExactFiles.ALL,
                    new Workers(1),
                    embedded -> meaning(embedder.embedQuery(embedded), embedder.scale(Probes.CODE), use),
                    embedder.readsCode(),
                    embedder.readsOnlyEnglish(),
                    embedder.isRemote(),
                    (hits, depth, limit) -> Stream.empty());
            SearchFilter all = new SearchFilter(SearchRequest.of(""), folder, List.of(folder.scope()));
            SearchQuery query = SearchQuery.of(text, embedder.isRemote(), FolderLanguages.of(List.of(folder.words())));
            List<Candidate> ranked = Searcher.rank(query, List.of(all), 10, new Cancellation());
            List<Group> groups = Group.allOf(ranked);
            List<Row> rows = ranked.stream()
                    .map(one -> new Row(
                            one.path(),
                            one.passage().startLine(),
                            one.passage().endLine(),
                            Arrays.stream(Signal.values())
                                    .map(signal -> Math.round(1000 * one.get(signal)) / 1000f)
                                    .toList()))
                    .toList();
            return new Dump(
                    query.report != null,
                    query.length(),
                    rows,
                    groups.isEmpty()
                            ? null
                            : ConfidenceJudge.proof(query, groups).orElse(null),
                    groups.isEmpty() ? Map.of() : ConfidenceJudge.measure(query, groups));
        }
    }

    private static Meaning meaning(float[] vector, CosineScale scale, FolderLease use) {
        return new Meaning() {
            @Override
            public CompletableFuture<Map<Long, Float>> nearest(int count, Set<Integer> files) {
                return CompletableFuture.completedFuture(use.vectors().nearest(vector, count, files).stream()
                        .collect(Collectors.toMap(Neighbour::chunkId, near -> scale.convert(near.cosine()))));
            }

            @Override
            public Map<String, Float> compare(List<String> texts) {
                return use.vectors().compare(vector, texts, new Cancellation());
            }
        };
    }
}
