package dev.cairn.folder.access;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.Confidence;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.FolderStores;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.model.embed.Embedder;
import dev.cairn.projection.vectors.FolderVectors;
import dev.cairn.projection.vectors.Neighbour;
import dev.cairn.query.FolderScope;
import dev.cairn.query.graph.GraphQueries;
import dev.cairn.query.search.SearchQuery;
import dev.cairn.query.search.SearchScope;
import dev.cairn.query.search.Searcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The queries themselves, on snapshots. They know nothing of the disk, nor of who may see what. */
public final class Queries {
    private static final Logger LOG = LoggerFactory.getLogger(Queries.class);

    private final EngineServices services;
    private final GraphQueries graph;

    public Queries(EngineServices services) {
        this.services = services;
        this.graph =
                new GraphQueries((path, text) -> services.formats().of(path).extract(path, text));
    }

    /** Throws if a query, question or target is empty or too long. */
    public void check(String name, String text, boolean mayBeBlank) {
        if (mayBeBlank ? text.isEmpty() : text.isBlank()) {
            throw new CairnException(
                    ErrorCode.INVALID_ARGUMENT,
                    "`%s` is empty. Say what to look for, in words or by name.".formatted(name));
        }
        int limit = services.limits().maxQueryChars();
        if (text.length() > limit) {
            throw new CairnException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "`%s` has %d characters, over limits.maxQueryChars (%d). Shorten it, or raise the limit in config.json."
                            .formatted(name, text.length(), limit));
        }
    }

    /** Without an embedder, or with one that fails, words alone answer. */
    public SearchResult search(
            SearchRequest request,
            Snapshots snapshots,
            @Nullable Embedder embedder,
            Call call,
            Consumer<String> notes) {
        CompletableFuture<float[]> vector = embedder == null || request.exact() || request.regex()
                ? null
                : CompletableFuture.supplyAsync(
                        () -> embedder.embedQuery(new SearchQuery(Secrets.mask("", request.query())).forEmbedding()),
                        services.threads());
        Queue<String> failures = new ConcurrentLinkedQueue<>();
        List<SearchScope> folders = new ArrayList<>();
        for (FolderScope scope : snapshots.scopes()) {
            FolderStores stores = snapshots.storesOf(scope);
            SearchScope.Meaning meaning = embedder == null || vector == null
                    ? null
                    : (count, fileIds) -> nearest(stores.vectors(embedder), vector, count, fileIds)
                            .exceptionally(failure -> withoutVectors(failure, failures));
            folders.add(new SearchScope(
                    scope,
                    stores.files(scope.catalog()),
                    stores.words(),
                    meaning,
                    (hits, depth, limit) -> GraphQueries.related(scope, stores.entities(), hits, depth, limit)));
        }
        SearchResult result = Searcher.search(request, folders, call.cancellation(), notes);
        failures.forEach(notes);
        if (result.confidence() != Confidence.HIGH) {
            Coverage.subFolders(snapshots.scopes()).forEach(notes);
        }
        return result;
    }

    public GraphResult graph(GraphRequest request, Snapshots snapshots, Call call, Consumer<String> notes) {
        List<FolderScope> scopes = snapshots.scopes();
        GraphResult result = Coverage.explainingNotFound(
                () -> graph.expand(
                        request, scopes, scope -> snapshots.storesOf(scope).graph(), scope -> snapshots.storesOf(scope).entities(), call, notes),
                () -> Stream.concat(Coverage.subFolders(scopes), Coverage.unreadFiles(scopes)));
        if (result.isEmpty()) {
            Coverage.unreadFiles(scopes).forEach(notes);
        }
        return result;
    }

    private CompletableFuture<Map<Long, Float>> nearest(
            FolderVectors vectors, CompletableFuture<float[]> vector, int count, @Nullable Set<Integer> fileIds) {
        return vector.thenApplyAsync(
                query -> vectors.nearest(query, count, fileIds).stream()
                        .collect(Collectors.toMap(Neighbour::chunkId, Neighbour::cosine, Math::max)),
                services.threads());
    }

    private static Map<Long, Float> withoutVectors(Throwable failure, Queue<String> notes) {
        Throwable cause =
                failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
        LOG.debug("Searching without vectors", cause);
        notes.add("Searched by words alone: " + CairnException.describe(cause));
        return Map.of();
    }
}
