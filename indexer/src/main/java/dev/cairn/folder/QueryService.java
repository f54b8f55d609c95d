package dev.cairn.folder;

import dev.cairn.api.AskRequest;
import dev.cairn.api.AskResult;
import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.Confidence;
import dev.cairn.api.ContentKind;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.FileRef;
import dev.cairn.api.Footage;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphRequest.Relation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Overview;
import dev.cairn.api.ReadOutcome;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.api.Session;
import dev.cairn.api.VideoStatus;
import dev.cairn.folder.FolderSelector.Route;
import dev.cairn.folder.QueryContext.Need;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.media.KnownMedia;
import dev.cairn.media.VideoLibrary;
import dev.cairn.projection.entities.EntityStore;
import dev.cairn.projection.graph.FolderGraph;
import dev.cairn.projection.words.WordIndex;
import dev.cairn.query.FolderScope;
import dev.cairn.query.PathArgument;
import dev.cairn.query.ask.Asker;
import dev.cairn.query.graph.GraphQueries;
import dev.cairn.query.graph.VisibleGraph;
import dev.cairn.query.moments.Example;
import dev.cairn.query.moments.MomentFilter;
import dev.cairn.query.moments.MomentScope;
import dev.cairn.query.moments.MomentSearch;
import dev.cairn.query.read.Overviews;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The queries of a {@link dev.cairn.api.Session}, on whichever folders its selector gives. Thread-safe. */
public abstract class QueryService implements Session {
    private static final String NO_MEDIA =
            "A shared snapshot holds no video or sound, and transcripts only if it was published with `--transcripts`. For frames and objects, use a server of your own on the media's folder.";

    /** Their edges may lead out of the folder that `root` names. */
    private static final Set<Relation> WALKED = EnumSet.of(
            Relation.CALLERS,
            Relation.CALLEES,
            Relation.REFERENCES,
            Relation.IMPLEMENTATIONS,
            Relation.SUPERTYPES,
            Relation.IMPORTS,
            Relation.IMPORTERS,
            Relation.IMPACT);

    protected final EngineServices services;
    protected final FrontModels models;
    private final FolderSelector selector;
    private final Dependencies dependencies;
    private final GraphQueries graph;

    protected QueryService(
            EngineServices services, FrontModels models, FolderSelector selector, Dependencies dependencies) {
        this.dependencies = dependencies;
        this.services = services;
        this.models = models;
        this.selector = selector;
        this.graph =
                new GraphQueries((path, text) -> services.formats().of(path).extract(path, text));
    }

    @Override
    public Reply<SearchResult> search(SearchRequest given, Call call) {
        check("query", given.query(), given.exact() || given.regex());
        Route route = selector.route(given.root(), given.path());
        SearchRequest request = given.at(route.root(), route.argument());
        if (request.kind() == ContentKind.HISTORY) {
            return new HistoryQueries(services, models, selector).search(request, call);
        }
        if (request.kind() == ContentKind.DEPENDENCY) {
            CheckedQuery query = new CheckedQuery(selector, route.root(), Need.WORDS, call);
            return query.reply(dependencies.search(request, query.folders(), query.context));
        }
        return searches().run(request, route.root(), call);
    }

    @Override
    public Reply<GraphResult> graph(GraphRequest given, Call call) {
        Stream.of(given.target(), given.to())
                .filter(Objects::nonNull)
                .forEach(target -> check("target", target, false));
        Route route = selector.route(given.root(), given.target());
        GraphRequest request = given.at(
                route.root(),
                route.argument(),
                selector.route(given.root(), given.to()).argument());
        GraphQueries.check(request);
        if (request.relation() == Relation.HISTORY) {
            return new HistoryQueries(services, models, selector).of(request, call);
        }
        CheckedQuery query = new CheckedQuery(selector, route.root(), Need.EDGES, call);
        if (request.base() != null && !query.isLive()) {
            throw ErrorCode.UNSUPPORTED.failure(
                    "A shared snapshot has no branches to compare, so it takes no `base`. Give `target`, or ask a server of your own, on a clone of the repository.");
        }
        if (request.target() == null && request.relation() == Relation.IMPACT && !query.isLive()) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "A shared snapshot cannot see your uncommitted changes. Give `target`, the symbol or file whose impact you want.");
        }
        Relation relation = request.relation();
        if (route.root() != null && (relation == null || WALKED.contains(relation))) {
            query.addSiblings();
        }
        GraphResult result;
        try {
            result = query.run(snapshots -> expand(request, snapshots, query), GraphResult::cited);
        } catch (CairnException e) {
            throw request.to() == null ? new TextHints(searches(), call).explain(e, request.target(), route.root()) : e;
        }
        if (relation == Relation.REFERENCES && request.offset() == 0) {
            TextHints hints = new TextHints(searches(), call);
            hints.otherSpellings(result, route.root()).ifPresent(query.context::note);
            hints.documents(result, Objects.requireNonNull(request.target()), route.root())
                    .ifPresent(query.context::note);
        }
        if (request.relation() != Relation.OUTLINE) {
            // Users of a symbol beyond the folder's edge make a list of callers short, not only an empty one.
            (result.isEmpty()
                            ? Coverage.leftOut(query.folders(), request.relation() == Relation.DOCS)
                            : Coverage.repositories(query.folders()))
                    .forEach(query.context::note);
        }
        return query.reply(result);
    }

    @Override
    public Reply<ReadResult> read(ReadRequest given, Call call) {
        return reads(call).one(given);
    }

    @Override
    public Reply<List<ReadOutcome>> readAll(List<ReadRequest> requests, Call call) {
        return reads(call).all(requests);
    }

    @Override
    public Reply<AskResult> ask(AskRequest request, Call call, Consumer<String> stream) {
        check("question", request.question(), false);
        SessionSources sources = new SessionSources(this, call);
        return sources.reply(new Asker(services.prompts()).ask(request, models.chat(), sources, call, stream));
    }

    @Override
    public Reply<MomentsResult> moments(MomentsRequest given, Call call) {
        MomentFilter.check(given);
        String like = given.like();
        check(like == null ? "query" : "like", like == null ? given.query() : like, false);
        Route route = selector.route(given.root(), given.path());
        Example example = like == null
                ? null
                : Example.of(
                        like,
                        path -> selector.readable(path, route.root())
                                .orElseThrow(
                                        () -> ErrorCode.NOT_FOUND.failure("`like` cannot be used here. " + NO_MEDIA)));
        CheckedQuery query = new CheckedQuery(selector, route.root(), Need.MEDIA, call);
        query.folders().forEach(Folder::analyseMedia);
        MomentSearch search = new MomentSearch(
                given.at(route.root(), query.pathFilter(route.argument())),
                example,
                call.cancellation(),
                query.context::note);
        if (given.path() == null) {
            search.leaveOut(movedMedia(query.folders()));
        }
        QueryVector vector = vectorOf(() -> Secrets.mask("", given.query()), query);
        MomentsResult result = query.runLeavingOut(
                snapshots -> search.run(snapshots.scopes().stream()
                        .map(scope -> momentScope(scope, snapshots.folderOf(scope), vector))
                        .toList()),
                MomentsResult::without);
        boolean sure = result.confidence() == Confidence.HIGH;
        if (!sure) {
            Coverage.subFolders(query.folders()).forEach(query.context::note);
        }
        if (!query.isLive() && (!sure || given.thumbnails())) {
            query.context.note(NO_MEDIA);
        }
        return query.reply(result);
    }

    @Override
    public Reply<List<Overview>> overview(@Nullable String root, Call call) {
        CheckedQuery query = new CheckedQuery(selector, root, Need.EDGES, call);
        return query.reply(query.run(
                snapshots -> snapshots.scopes().stream().map(Overviews::of).toList(),
                all -> all.stream().flatMap(Overview::cited)));
    }

    @Override
    public VideoStatus video(String path, @Nullable String root) {
        return onMedia(path, root, (library, file) -> library.record(file).orElseThrow(() -> notMedia(path)));
    }

    @Override
    public Footage footage(String path, @Nullable String root) {
        return onMedia(path, root, (library, file) -> library.footage(file).orElseThrow(() -> notMedia(path)));
    }

    @Override
    public byte[] frame(String path, @Nullable String root, double seconds) {
        return onMedia(path, root, (library, file) -> library.frame(file, seconds));
    }

    @Override
    public byte[] page(String path, @Nullable String root, int page, Call call) {
        ReadRequest request = new ReadRequest(null, path, root, null, null, page, null, 0, null, null);
        return new PagePictures(selector, services.data())
                .draw(() -> read(request, call).result(), page, call.cancellation());
    }

    /** Throws if a query, question, target or path is empty or too long. */
    protected final void check(String name, String text, boolean mayBeBlank) {
        if (mayBeBlank ? text.isEmpty() : text.isBlank()) {
            throw ErrorCode.INVALID_ARGUMENT.failure("`%s` is empty. Say what to look for, in words or by name.", name);
        }
        int limit = services.limits().maxQueryChars();
        if (text.length() > limit) {
            throw ErrorCode.LIMIT_EXCEEDED.failure(
                    "`%s` has %d characters, over limits.maxQueryChars (%d). Shorten it, or raise the limit in config.json.",
                    name, text.length(), limit);
        }
    }

    private Searches searches() {
        return new Searches(services, models, selector);
    }

    private Reads reads(Call call) {
        return new Reads(selector, dependencies, services.videos(), new TextHints(searches(), call), call);
    }

    private QueryVector vectorOf(Supplier<String> text, CheckedQuery query) {
        return new QueryVector(models.embedder(), text, services.threads(), query.context);
    }

    /** The missing files that another of these folders has, as when their drive is back under another name. */
    private static List<FileRef> movedMedia(List<Folder> folders) {
        Function<Folder, KnownMedia> media =
                folder -> new KnownMedia(folder.stores().videos(), folder.within());
        List<KnownMedia> all = folders.stream().map(media).toList();
        return folders.stream()
                .filter(folder -> folders.size() > 1)
                .flatMap(folder -> media.apply(folder).movedTo(all).stream()
                        .map(path -> new FileRef(folder.stores().root(), path)))
                .toList();
    }

    /** A folder without media costs no embedding. */
    private static MomentScope momentScope(FolderScope scope, Folder folder, QueryVector vector) {
        FolderStores stores = folder.stores();
        return new MomentScope(
                scope,
                stores.media(scope.catalog()),
                stores.projection(WordIndex.class),
                () -> vector.inMedia(folder),
                stores.videos().pictures().orElse(null),
                stores.frames());
    }

    private GraphResult expand(GraphRequest request, Snapshots snapshots, CheckedQuery query) {
        List<FolderScope> scopes = snapshots.scopes();
        if (request.relation() == Relation.ENTITIES) {
            scopes.stream()
                    .map(snapshots.projections(EntityStore.class))
                    .forEach(entities -> entities.catchUp(query.context.call().cancellation()));
        }
        if (ends(request).anyMatch(target -> Dependencies.isLabelled(target, scopes))) {
            refuseDependencies(request, query);
        }
        try {
            GraphResult result = graph.expand(
                    request,
                    scopes,
                    VisibleGraph.joined(
                            snapshots.scopesAndSiblings(),
                            services.joins(),
                            query.context.call().cancellation(),
                            query.context::note),
                    snapshots.projections(FolderGraph.class),
                    snapshots.projections(EntityStore.class),
                    (scope, callers) -> dependencies.calls(snapshots.folderOf(scope), scope, callers, query.context),
                    query.context.call(),
                    query.context::note);
            // A rename rests on the references being complete.
            if (result.isEmpty() || request.relation() == Relation.REFERENCES) {
                Coverage.unreadFiles(scopes).forEach(query.context::note);
            }
            return result;
        } catch (CairnException e) {
            if (e.code() != ErrorCode.NOT_FOUND && e.code() != ErrorCode.OUTSIDE_ALLOWED_FOLDERS) {
                throw e;
            }
            refuseDependencies(request, query);
            throw e.code() == ErrorCode.NOT_FOUND ? Coverage.explain(e, scopes, query.folders()) : e;
        }
    }

    private static Stream<String> ends(GraphRequest request) {
        return Stream.of(request.target(), request.to()).filter(Objects::nonNull);
    }

    private void refuseDependencies(GraphRequest request, CheckedQuery query) {
        ends(request)
                .flatMap(target ->
                        dependencies.read(ReadRequest.ofPath(target), query.folders(), query.context).stream())
                .findFirst()
                .ifPresent(found -> {
                    throw ErrorCode.INVALID_ARGUMENT.failure(
                            "%s/%s is in a dependency, and the graph holds only the project. Read it with read_chunk, or search for a name in it with `kind: dependency`.",
                            found.dependency(), found.path());
                });
    }

    private <T> T onMedia(String path, @Nullable String root, BiFunction<VideoLibrary, String, T> use) {
        Route route = selector.route(root, path);
        CheckedQuery query = new CheckedQuery(selector, route.root(), Need.MEDIA, Call.plain());
        if (!query.isLive()) {
            throw ErrorCode.NOT_FOUND.failure(NO_MEDIA);
        }
        FileRef file = query.run(
                snapshots -> PathArgument.file(Objects.requireNonNull(route.argument()), snapshots.scopes())
                        .map(found -> new FileRef(found.scope().root(), found.path()))
                        .orElseThrow(() -> notMedia(path)),
                Stream::of);
        return use.apply(query.folderOf(file).stores().videos(), file.path());
    }

    private static CairnException notMedia(String path) {
        return ErrorCode.NOT_FOUND.failure(
                "%s is no video or recording of an indexed folder. Use a path from find_video_moments.", path);
    }
}
