package dev.cairn;

import dev.cairn.admin.Exporter;
import dev.cairn.admin.InstallationChecks;
import dev.cairn.admin.StatusReports;
import dev.cairn.admin.StoreChecks;
import dev.cairn.api.Access;
import dev.cairn.api.AskRequest;
import dev.cairn.api.AskResult;
import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.Confidence;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Export;
import dev.cairn.api.FileRef;
import dev.cairn.api.Finding;
import dev.cairn.api.FolderState;
import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.IndexResult;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Overview;
import dev.cairn.api.Progress;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.api.Session;
import dev.cairn.api.StatusRequest;
import dev.cairn.api.StatusResult;
import dev.cairn.api.VideoStatus;
import dev.cairn.core.Texts;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.FrontModels;
import dev.cairn.folder.access.Coverage;
import dev.cairn.folder.access.FreshQuery;
import dev.cairn.folder.access.OpenFolders;
import dev.cairn.folder.access.Queries;
import dev.cairn.folder.access.SessionSources;
import dev.cairn.folder.access.Visibility;
import dev.cairn.folder.access.Worktrees;
import dev.cairn.folder.live.FolderIndex;
import dev.cairn.folder.live.FolderLease;
import dev.cairn.folder.live.Folders;
import dev.cairn.folder.live.ScanQueue;
import dev.cairn.model.embed.Embedder;
import dev.cairn.query.ask.Asker;
import dev.cairn.query.read.ChunkReader;
import dev.cairn.query.read.Overviews;
import dev.cairn.source.git.Repository;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A front's session on the folders of this machine. */
public final class LocalSession implements Session {
    private static final Duration POLL = Duration.ofMillis(40);

    private final EngineServices services;
    private final Folders folders;
    private final FrontModels models;
    private final Embedder embedder;
    private final OpenFolders open;
    private final Visibility visibility;
    private final Worktrees worktrees;
    private final Queries queries;
    private final VideoQueries videos;
    private final StatusReports reports;

    public LocalSession(Access access, EngineServices services, Folders folders) {

        this.services = services;
        this.folders = folders;
        this.models = FrontModels.of(services, access.variables());
        this.embedder = models.embedder();
        this.open = new OpenFolders(
                folders, embedder, access, use -> use.startModelJobs(models.chat(), models.variables(), services));
        this.visibility = new Visibility(access, folders, open);
        this.worktrees = new Worktrees(visibility, folders);
        this.queries = new Queries(services);
        this.videos = new VideoQueries(services, visibility, worktrees, embedder, models.variables());
        this.reports = new StatusReports(models.names());

        try {
            visibility.openRoots();
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    @Override
    public Reply<SearchResult> search(SearchRequest given, Call call) {
        boolean literal = given.exact() || given.regex();
        queries.check("query", given.query(), literal);
        SearchRequest request = worktrees.route(given);
        FreshQuery query = new FreshQuery(visibility, request.root(), ScanQueue.Need.WORDS, call);
        SearchResult result = query.run(
                snapshots -> queries.search(request, snapshots, embedder, call, query::note),
                SearchResult::cited,
                (found, stale) -> {
                    query.note("Left out, as they are changing: %s.".formatted(FreshQuery.names(stale)));
                    return found.without(stale);
                });
        if (result.confidence() != Confidence.HIGH) {
            query.folders().forEach(query::videos);
            Stream.concat(Coverage.leftOut(query.folders()), Coverage.media(query.folders()))
                    .forEach(query::note);
        }
        for (Visibility.Inside folder : query.folders()) {
            Progress vectors = folder.use().vectors().progress();
            if (!literal
                    && folder.use().vectors().hasWork()
                    && (vectors.total() == 0 || vectors.total() - vectors.done() > 20)) {
                query.note("Vectors are still filling in, so ranking leans on words.");
            }
        }
        return query.reply(result);
    }

    @Override
    public Reply<GraphResult> graph(GraphRequest given, Call call) {
        Stream.of(given.target(), given.to())
                .filter(Objects::nonNull)
                .forEach(target -> queries.check("target", target, false));
        GraphRequest request = worktrees.route(given);
        FreshQuery query = new FreshQuery(visibility, request.root(), ScanQueue.Need.EDGES, call);
        GraphResult found = Coverage.explainingNotFound(
                () -> query.run(snapshots -> queries.graph(request, snapshots, call, query::note), GraphResult::cited),
                () -> Coverage.leftOut(query.folders()));
        boolean ofDocuments = request.relation() == GraphRequest.Relation.DOCS;
        GraphResult result = ofDocuments ? VideoQueries.withNamingMoments(found, query) : found;
        if (request.relation() != GraphRequest.Relation.OUTLINE) {
            // Users of a symbol beyond the folder's edge make a list of callers short, not only an empty one.
            (result.isEmpty() ? Coverage.leftOut(query.folders()) : Coverage.repositories(query.folders()))
                    .forEach(query::note);
        }
        if (ofDocuments && result.isEmpty() && Coverage.hasUnanalysedMedia(query.folders())) {
            Coverage.media(query.folders()).forEach(query::note);
        }
        return query.reply(result);
    }

    @Override
    public Reply<ReadResult> read(ReadRequest given, Call call) {
        ReadRequest request = worktrees.route(given);
        FreshQuery query = new FreshQuery(visibility, request.root(), ScanQueue.Need.WORDS, call);
        List<FileRef> files = query.onSnapshots(snapshots -> ChunkReader.filesOf(request, snapshots.scopes()));
        query.tryRefresh(files.stream()
                .filter(file -> !Files.isDirectory(file.root().resolve(file.path())))
                .toList());
        return query.reply(query.run(
                snapshots -> ChunkReader.read(request, snapshots.scopes(), this::whyAbsent), ReadResult::cited));
    }

    @Override
    public Reply<AskResult> ask(AskRequest request, Call call, Consumer<String> stream) {
        queries.check("question", request.question(), false);
        SessionSources sources = new SessionSources(this, call);
        return sources.reply(new Asker(services.prompts()).ask(request, models.chat(), sources, call, stream));
    }

    @Override
    public Reply<MomentsResult> moments(MomentsRequest request, Call call) {
        queries.check("query", request.query(), false);
        return videos.moments(worktrees.route(request), call);
    }

    @Override
    public VideoStatus video(String path, @Nullable String root) {
        return videos.record(path, root);
    }

    @Override
    public byte[] frame(String path, @Nullable String root, double seconds) {
        return videos.frame(path, root, seconds);
    }

    @Override
    public IndexResult index(IndexRequest request, Call call) {
        queries.check("path", request.path(), false);
        Visibility.Inside target = locateForIndexing(request);
        FolderIndex index = target.index();
        if (request.cancel()) {
            index.cancel();
            index.stores().videos().cancel();
            return new IndexResult(index.run().id(), index.root(), target.use().state());
        }
        videos.prepare(request, target);
        String runId = index.start(request, target.path());
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(request.waitSeconds());
        while (System.nanoTime() - deadline < 0
                && !index.isClosed()
                && target.use().state() == FolderState.INDEXING) {
            target.use().progress().ifPresent(call.progress());
            call.cancellation().pause(POLL);
        }
        FolderState state = target.use().state();
        CairnException failure = index.queue().failure();
        if (state == FolderState.FAILED && failure != null) {
            if (index.isRefused() && !target.path().isEmpty() && Files.isDirectory(target.absolute())) {
                // Now that the enclosing folder is known to be too large, this one gets an index of its own.
                return index(request, call);
            }
            throw new CairnException(failure.code(), failure.getMessage(), failure);
        }
        return new IndexResult(runId, index.root(), state);
    }

    @Override
    public StatusResult status(StatusRequest request) {
        String runId = request.runId();
        String named = request.path() == null ? request.root() : request.path();
        if (runId != null) {
            FolderLease use = visibility.foldersAndWorktrees().stream()
                    .filter(folder -> folder.index().hadRun(runId))
                    .findFirst()
                    .orElseThrow(() -> new CairnException(
                            ErrorCode.NOT_FOUND,
                            "Unknown run `%s`. Use an id that index_folder returned, or leave `run_id` out."
                                    .formatted(Texts.abbreviate(runId, 80))));
            return new StatusResult(List.of(reports.of(use, "")), null);
        }
        if (named == null || named.isBlank()) {
            List<FolderLease> all = visibility.foldersAndWorktrees();
            open.awaitChecks(all);
            return new StatusResult(
                    Stream.concat(
                                    all.stream().map(use -> reports.of(use, "")),
                                    visibility.withoutIndex().stream().map(reports::withoutIndex))
                            .toList(),
                    null);
        }
        Path path = visibility.resolve(named, request.path() == null ? null : request.root());
        Optional<Visibility.Inside> holder = visibility
                .enclosing(path)
                .filter(inside -> !Files.isDirectory(path)
                        || Repository.worktreeBetween(inside.index().root(), path)
                                .isEmpty());
        open.awaitChecks(holder.stream().map(Visibility.Inside::use).toList());
        StatusResult.Folder folder = holder.map(inside -> reports.of(inside.use(), inside.path()))
                .orElseGet(() -> reports.withoutIndex(path));
        return new StatusResult(List.of(folder), folder.file());
    }

    @Override
    public Reply<List<Overview>> overview(@Nullable String root, Call call) {
        FreshQuery query = new FreshQuery(visibility, root, ScanQueue.Need.EDGES, call);
        return query.reply(query.run(
                snapshots -> snapshots.scopes().stream().map(Overviews::of).toList(),
                all -> all.stream().flatMap(Overview::cited)));
    }

    @Override
    public void awaitSearchable(Call call) {
        // A folder that turns out to be too large gives way to an index of the root inside it.
        for (List<FolderLease> awaited = List.of(); !awaited.equals(visibility.folders()); ) {
            awaited = visibility.folders();
            awaitScans(awaited, call);
        }
    }

    private static void awaitScans(List<FolderLease> uses, Call call) {
        for (FolderLease use : uses) {
            while (!use.index()
                    .queue()
                    .await(
                            ScanQueue.Need.EDGES,
                            System.nanoTime() + Duration.ofHours(1).toNanos(),
                            call.cancellation(),
                            () -> use.progress().ifPresent(call.progress()))) {
                call.cancellation().check();
            }
        }
    }

    @Override
    public Export export(Path folder, Path parent, Call call) {
        return new Exporter(visibility, folder, embedder.modelId(), reports, call).into(parent);
    }

    @Override
    public void forget(Path folder) {
        visibility.forget(visibility.resolve(folder.toString(), null));
    }

    @Override
    public List<Finding> doctor(boolean fix, Call call) {
        return Stream.concat(
                        new InstallationChecks(services, models, call).run().stream(),
                        new StoreChecks(folders, embedder, fix, call).run().stream())
                .toList();
    }

    @Override
    public void close() {
        try (models) {
            open.close();
        }
    }

    private Visibility.Inside locateForIndexing(IndexRequest request) {
        Path path = visibility.resolve(request.path(), request.root());
        Optional<Visibility.Inside> enclosing =
                request.cancel() ? visibility.enclosing(path) : visibility.enclosingOrNew(path);
        if (enclosing.isEmpty()) {
            if (request.cancel() || Files.isRegularFile(path)) {
                throw new CairnException(
                        ErrorCode.NOT_INDEXED,
                        "%s is in no indexed folder. Call index_folder with its folder first.".formatted(path));
            }
            Visibility.requireFolder(path);
            return new Visibility.Inside(visibility.add(path), "");
        }
        Visibility.Inside inside = enclosing.get();
        if (request.cancel()) {
            return inside;
        }
        if (inside.path().isEmpty()
                || (!Files.exists(path)
                        && inside.index()
                                .stores()
                                .videos()
                                .status(inside.path())
                                .isEmpty()
                        && inside.index()
                                .stores()
                                .catalog()
                                .query(catalog -> catalog.filesWithin(inside.path()))
                                .isEmpty())) {
            Visibility.requireFolder(path);
        }
        inside.index().policy().newScanner().exclusion(inside.path()).ifPresent(rule -> {
            throw Visibility.leftOut(inside, rule);
        });
        return inside;
    }

    private String whyAbsent(FileRef file) {
        Path path = file.root().resolve(file.path());
        Optional<String> rule = visibility
                .enclosing(path)
                .flatMap(inside -> inside.index().policy().newScanner().exclusion(inside.path()));
        if (rule.isPresent()) {
            return "it is left out of the index: %s.".formatted(rule.get());
        }
        return Files.isDirectory(path)
                ? "it is a folder. Give one file's path."
                : "there is no such text file in %s. Check the path, or search for its name.".formatted(file.root());
    }
}
