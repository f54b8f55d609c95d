package dev.cairn;

import dev.cairn.admin.Exporter;
import dev.cairn.admin.InstallationChecks;
import dev.cairn.admin.StatusReports;
import dev.cairn.admin.StoreChecks;
import dev.cairn.api.Access;
import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Export;
import dev.cairn.api.Finding;
import dev.cairn.api.FolderState;
import dev.cairn.api.IndexRequest;
import dev.cairn.api.IndexResult;
import dev.cairn.api.StatusRequest;
import dev.cairn.api.StatusResult;
import dev.cairn.core.Texts;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.FolderSelector;
import dev.cairn.folder.FrontModels;
import dev.cairn.folder.QueryContext;
import dev.cairn.folder.QueryService;
import dev.cairn.folder.access.LiveSelector;
import dev.cairn.folder.access.OpenFolders;
import dev.cairn.folder.access.Visibility;
import dev.cairn.folder.access.VisibleDisk;
import dev.cairn.folder.dependencies.Packages;
import dev.cairn.folder.live.FolderIndex;
import dev.cairn.folder.live.FolderLease;
import dev.cairn.folder.live.Folders;
import dev.cairn.media.VideoLibrary;
import dev.cairn.source.git.Repository;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A front's session on the folders of this machine. */
final class LocalSession extends QueryService {
    private static final Duration POLL = Duration.ofMillis(40);

    private final Folders folders;
    private final OpenFolders open;
    private final Visibility visibility;
    private final StatusReports reports;

    private LocalSession(
            EngineServices services,
            FrontModels models,
            Folders folders,
            OpenFolders open,
            Visibility visibility,
            FolderSelector selector,
            Packages packages) {
        super(
                services,
                models,
                selector,
                packages.seenThrough(new VisibleDisk(visibility, folders, models.variables()), selector));
        this.folders = folders;
        this.open = open;
        this.visibility = visibility;
        this.reports = new StatusReports(models.names());
    }

    static LocalSession open(Access access, EngineServices services, Folders folders, Packages packages) {
        FrontModels models = FrontModels.of(services, access.variables());
        OpenFolders open = new OpenFolders(
                folders,
                models.embedder(),
                access,
                lease -> lease.startModelJobs(models.chat(), models.variables(), services));
        Visibility visibility = new Visibility(access, folders, open);
        LocalSession session = new LocalSession(
                services, models, folders, open, visibility, new LiveSelector(visibility, folders, models), packages);
        try {
            session.visibility.openRoots();
        } catch (RuntimeException e) {
            session.close();
            throw e;
        }
        return session;
    }

    @Override
    public IndexResult index(IndexRequest request, Call call) {
        check("path", request.path(), false);
        Visibility.Inside target = locateForIndexing(request);
        FolderIndex index = target.index();
        if (request.cancel()) {
            index.cancel();
            index.stores().videos().cancel();
            return new IndexResult(
                    index.run().id(), index.root(), target.lease().state());
        }
        prepareMedia(request, target);
        String runId = index.start(request, target.path());
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(request.waitSeconds());
        while (System.nanoTime() - deadline < 0
                && !index.isClosed()
                && target.lease().state() == FolderState.INDEXING) {
            target.lease().progress().ifPresent(call.progress());
            call.cancellation().pause(POLL);
        }
        FolderState state = target.lease().state();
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
            FolderLease lease = visibility.foldersAndWorktrees().stream()
                    .filter(folder -> folder.index().hadRun(runId))
                    .findFirst()
                    .orElseThrow(() -> ErrorCode.NOT_FOUND.failure(
                            "Unknown run `%s`. Use an id that index_folder returned, or leave `run_id` out.",
                            Texts.abbreviate(runId, 80)));
            return new StatusResult(List.of(reports.of(lease, "")), null);
        }
        if (named == null || named.isBlank()) {
            List<FolderLease> all = visibility.foldersAndWorktrees();
            open.awaitChecks(all);
            return new StatusResult(
                    Stream.concat(
                                    all.stream().map(lease -> reports.of(lease, "")),
                                    visibility.withoutIndex().stream().map(reports::withoutIndex))
                            .toList(),
                    null);
        }
        Path path = visibility.resolveCited(named, request.path() == null ? null : request.root());
        Optional<Visibility.Inside> holder = visibility
                .enclosing(path)
                .filter(inside -> !Files.isDirectory(path)
                        || Repository.worktreeBetween(inside.index().root(), path)
                                .isEmpty());
        open.awaitChecks(holder.stream().map(Visibility.Inside::lease).toList());
        StatusResult.Folder folder = holder.map(inside -> reports.of(inside.lease(), inside.path()))
                .orElseGet(() -> reports.withoutIndex(path));
        return new StatusResult(List.of(folder), folder.file());
    }

    @Override
    public void awaitSearchable(Call call) {
        // A folder that turns out to be too large gives way to an index of the root inside it.
        for (List<FolderLease> awaited = List.of(); !awaited.equals(visibility.folders()); ) {
            awaited = visibility.folders();
            awaitScans(awaited, call);
        }
    }

    private static void awaitScans(List<FolderLease> leases, Call call) {
        for (FolderLease lease : leases) {
            while (!lease.index()
                    .queue()
                    .await(
                            QueryContext.Need.EDGES,
                            System.nanoTime() + Duration.ofHours(1).toNanos(),
                            call.cancellation(),
                            () -> lease.progress().ifPresent(call.progress()))) {
                call.cancellation().check();
            }
        }
    }

    @Override
    public Export export(Path folder, Path parent, boolean transcripts, Call call) {
        FolderLease lease = visibility
                .enclosingOrNew(visibility.resolve(folder.toString(), null))
                .filter(inside -> inside.path().isEmpty())
                .orElseThrow(() ->
                        ErrorCode.NOT_INDEXED.failure("%s has no index of its own. Publish it with `--root`.", folder))
                .lease();
        return new Exporter(lease, services, models.embedder(), reports, call).into(parent, transcripts);
    }

    @Override
    public void forget(Path folder) {
        visibility.forget(visibility.resolve(folder.toString(), null));
    }

    @Override
    public List<Finding> doctor(boolean fix, Call call) {
        return Stream.concat(
                        new InstallationChecks(services, models, call).run().stream(),
                        new StoreChecks(folders, models.embedder(), fix, call).run().stream())
                .toList();
    }

    @Override
    public void close() {
        try (models) {
            open.close();
        }
    }

    /** Applies index_folder's `video` before its scan. Naming one media file asks for its analysis. */
    private void prepareMedia(IndexRequest request, Visibility.Inside target) {
        VideoLibrary library = target.index().stores().videos();
        Boolean asked = request.video();
        if (asked != null && !asked) {
            library.disable();
        } else if (asked != null || library.isEnabled() || library.hasMediaAt(target.path())) {
            library.enable(models.variables());
        }
        if (!target.path().isEmpty() && library.isEnabled()) {
            library.request(target.path());
        }
    }

    private Visibility.Inside locateForIndexing(IndexRequest request) {
        Path path = visibility.resolveCited(request.path(), request.root());
        Optional<Visibility.Inside> enclosing =
                request.cancel() ? visibility.enclosing(path) : visibility.enclosingOrNew(path);
        if (enclosing.isEmpty()) {
            if (request.cancel() || Files.isRegularFile(path)) {
                throw ErrorCode.NOT_INDEXED.failure(
                        "%s is in no indexed folder. Call index_folder with its folder first.", path);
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
}
