package dev.cairn.folder;

import dev.cairn.api.Call;
import dev.cairn.api.Cancellation;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.folder.QueryContext.Need;
import dev.cairn.folder.history.FolderHistory;
import dev.cairn.model.embed.Embedder;
import dev.cairn.projection.vectors.FolderVectors;
import dev.cairn.query.FolderScope;
import dev.cairn.query.graph.HistoryAnswer;
import dev.cairn.query.history.CommitCitation;
import dev.cairn.query.history.CommitReader;
import dev.cairn.query.history.HistoryScope;
import dev.cairn.query.history.RankedCommits;
import dev.cairn.query.history.TextChanges;
import dev.cairn.query.routes.UrlTarget;
import dev.cairn.query.search.CommitScores;
import dev.cairn.query.search.SearchScope;
import dev.cairn.source.git.Checkout;
import dev.cairn.source.git.GitLog;
import dev.cairn.source.git.Repository;
import dev.cairn.source.history.CommitList;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives the queries of history their folders' repositories and stores. */
record HistoryQueries(EngineServices services, FrontModels models, FolderSelector selector) {
    private static final Duration SEARCH_WAIT = Duration.ofSeconds(15);

    /** A target's commits come from git, and only their files from what has been read. */
    private static final Duration TARGET_WAIT = Duration.ofSeconds(5);

    Reply<SearchResult> search(SearchRequest given, Call call) {
        long began = System.nanoTime();
        CheckedQuery query = new CheckedQuery(selector, given.root(), Need.WORDS, call);
        SearchRequest request = given.at(given.root(), query.pathFilter(given.path()));
        return query.reply(query.onSnapshots(snapshots -> {
            List<HistoryScope> scopes = HistoryScope.ofAll(
                    snapshots.scopes(),
                    scope -> open(snapshots, scope, "", SEARCH_WAIT, query.context),
                    query.context::note);
            for (HistoryScope scope : scopes) {
                Stream.concat(scope.git().checkout().caveats().stream(), scope.listed().caveats().stream())
                        .forEach(query.context::note);
            }
            return request.exact() || request.regex()
                    ? new TextChanges(request, began, call.cancellation(), query.context::note).search(scopes)
                    : ranked(request, scopes, snapshots, query.context);
        }));
    }

    Reply<GraphResult> of(GraphRequest request, Call call) {
        // Routes come with the edges.
        boolean isUrl = request.target() != null && UrlTarget.looksLikeUrl(request.target());
        CheckedQuery query = new CheckedQuery(selector, request.root(), isUrl ? Need.EDGES : Need.WORDS, call);
        query.folders().forEach(Folder::history);
        return query.reply(query.run(
                snapshots -> new HistoryAnswer(
                                request,
                                (scope, path) -> open(snapshots, scope, path, TARGET_WAIT, query.context),
                                (path, text) -> services.formats().of(path).extract(path, text),
                                call.cancellation(),
                                query.context::note)
                        .of(snapshots.scopes()),
                GraphResult::cited));
    }

    /** Empty unless the target is a commit of one of the folders. */
    static Optional<ReadResult> read(ReadRequest request, CheckedQuery query) {
        return CommitCitation.in(request.target())
                .flatMap(cited -> query.onSnapshots(snapshots -> snapshots.scopes().stream()
                        .filter(scope -> snapshots.folderOf(scope).repository().isPresent())
                        .map(scope -> open(snapshots, scope, "", TARGET_WAIT, query.context))
                        .flatMap(scope -> CommitReader.read(scope, cited, request).stream())
                        .findFirst()));
    }

    private SearchResult ranked(
            SearchRequest request, List<HistoryScope> scopes, Snapshots snapshots, QueryContext query) {
        Embedder embedder = models.embedder();
        RankedCommits ranked = new RankedCommits(request, snapshots.scopes());
        for (HistoryScope scope : scopes) {
            FolderHistory history = snapshots.folderOf(scope.folder()).history();
            Optional<FolderVectors> vectors = history.vectors(embedder);
            if (vectors.filter(FolderVectors::hasWork).isPresent()) {
                query.note("The vectors of commits are still filling in, so ranking leans on words.");
            }
            SearchScope.Meanings meanings =
                    text -> vectors.map(new QueryVector(embedder, () -> text, services.threads(), query)::in)
                            .orElse(null);
            history.search((catalog, words) -> ranked.add(
                    scope, catalog, allowed -> CommitScores.of(request.query(), words, meanings, allowed, embedder)));
        }
        return ranked.result();
    }

    /** @param inner a folder in the scope's, which may belong to a submodule or a nested repository */
    private static HistoryScope open(
            Snapshots snapshots, FolderScope scope, String inner, Duration wait, QueryContext query) {
        // The scope may be one of the snapshots' own, narrowed to a folder.
        FolderHistory history = snapshots.scopes().stream()
                .filter(own -> own.root().equals(scope.root()))
                .findFirst()
                .map(snapshots::folderOf)
                .orElseThrow()
                .history();
        Cancellation cancellation = query.call().cancellation();
        Optional<Path> nested = Repository.around(scope.root().resolve(inner))
                .map(Repository::top)
                .filter(top -> !scope.root().startsWith(top));
        Checkout checkout = Checkout.of(nested.orElse(scope.root()), cancellation);
        checkout.requireHead();
        if (nested.isPresent()) {
            return HistoryScope.of(scope, new GitLog(checkout, Optional.empty(), cancellation), CommitList.EMPTY);
        }
        CommitList listed = history.await(query.deadlineIn(wait), cancellation);
        return HistoryScope.of(scope, new GitLog(checkout, history.graph(), cancellation), listed);
    }
}
