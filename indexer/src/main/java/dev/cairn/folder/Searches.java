package dev.cairn.folder;

import dev.cairn.api.Call;
import dev.cairn.api.Confidence;
import dev.cairn.api.ContentKind;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.folder.QueryContext.Need;
import dev.cairn.model.embed.Embedder;
import dev.cairn.projection.entities.EntityStore;
import dev.cairn.projection.ngrams.NgramIndex;
import dev.cairn.projection.words.WordIndex;
import dev.cairn.query.FolderScope;
import dev.cairn.query.graph.GraphQueries;
import dev.cairn.query.routes.UrlQuery;
import dev.cairn.query.search.LanguageGap;
import dev.cairn.query.search.SearchScope;
import dev.cairn.query.search.Searcher;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives a search the stores of its folders, and its query's vectors. */
record Searches(EngineServices services, FrontModels models, FolderSelector selector) {
    Reply<SearchResult> run(SearchRequest given, @Nullable String root, Call call) {
        boolean literal = given.exact() || given.regex();
        // Routes come with the edges.
        boolean asksForUrl = !literal && UrlQuery.inQuestion(given.query()).isPresent();
        Need need = given.kind() == ContentKind.MEDIA ? Need.MEDIA : asksForUrl ? Need.EDGES : Need.WORDS;
        CheckedQuery query = new CheckedQuery(selector, root, need, call);
        SearchRequest request = given.at(given.root(), query.pathFilter(given.path()));
        Embedder embedder = models.embedder();
        Map<String, QueryVector> byText = new HashMap<>();
        Function<String, QueryVector> vectors = text -> byText.computeIfAbsent(
                text, unused -> new QueryVector(embedder, () -> text, services.threads(), query.context));
        SearchResult result = query.runLeavingOut(
                snapshots -> {
                    List<SearchScope> scopes = snapshots.scopes().stream()
                            .map(scope -> searchScope(scope, snapshots.folderOf(scope), vectors, embedder))
                            .toList();
                    SearchResult found = Searcher.search(request, scopes, call.cancellation(), query.context::note);
                    if (!literal
                            && embedder.readsOnlyEnglish()
                            && LanguageGap.separates(request.query(), scopes, found)) {
                        query.context.note(MultilingualAdvice.note(models.variables(), query.folders()));
                    }
                    return found;
                },
                SearchResult::without);
        if (result.confidence() != Confidence.HIGH) {
            Stream.concat(Coverage.subFolders(query.folders()), Coverage.leftOut(query.folders(), true))
                    .forEach(query.context::note);
        }
        return query.reply(result);
    }

    private SearchScope searchScope(
            FolderScope scope, Folder folder, Function<String, QueryVector> vectors, Embedder embedder) {
        FolderStores stores = folder.stores();
        return new SearchScope(
                scope,
                stores.files(scope.catalog()),
                stores.projection(WordIndex.class),
                stores.projection(NgramIndex.class)::filesWith,
                services.workers(),
                text -> vectors.apply(text).in(folder),
                embedder.readsCode(),
                embedder.readsOnlyEnglish(),
                embedder.isRemote(),
                (hits, depth, limit) ->
                        GraphQueries.related(scope, stores.projection(EntityStore.class), hits, depth, limit));
    }
}
