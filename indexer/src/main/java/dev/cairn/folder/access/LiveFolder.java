package dev.cairn.folder.access;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.ContentKind;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Progress;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.folder.Folder;
import dev.cairn.folder.FolderStores;
import dev.cairn.folder.FrontModels;
import dev.cairn.folder.QueryContext;
import dev.cairn.folder.history.FolderHistory;
import dev.cairn.folder.live.FolderIndex;
import dev.cairn.folder.live.FolderLease;
import dev.cairn.folder.live.LiveTree;
import dev.cairn.media.KnownMedia;
import dev.cairn.media.VideoLibrary;
import dev.cairn.projection.vectors.FolderVectors;
import dev.cairn.query.FolderScope;
import dev.cairn.source.git.Repository;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;

/** A folder on this machine's disk, for one query. */
final class LiveFolder implements Folder {
    /** For the edges of a file that the query itself found changed, and for the vectors of new transcripts. */
    private static final Duration SHORT_WAIT = Duration.ofSeconds(4);

    private static final Duration ANALYSIS_WAIT = Duration.ofSeconds(20);

    /** A query of the graph waits this long for type resolution that is nearly done. */
    private static final Duration REFINE_WAIT = Duration.ofSeconds(5);

    private static final int NEARLY_REFINED_FILES = 300;
    private static final int NEARLY_EMBEDDED_CHUNKS = 2_000;
    private static final int UNNOTICEABLE_CHUNKS = 20;
    private static final Duration POLL = Duration.ofMillis(10);

    final FolderIndex index;
    private final FolderLease lease;
    private final String within;
    private final FrontModels models;
    private final QueryContext query;
    private LiveTree tree;

    /** Whether it may have changes, of its rules too, which no scan has taken in. */
    private boolean behind;

    LiveFolder(Visibility.Inside folder, FrontModels models, QueryContext query) {
        this.index = folder.index();
        this.lease = folder.lease();
        this.within = folder.path();
        this.models = models;
        this.query = query;
        this.tree = index.tree();
    }

    @Override
    public FolderStores stores() {
        return index.stores();
    }

    @Override
    public String within() {
        return within;
    }

    @Override
    public FolderScope snapshot() {
        tree = index.tree();
        return stores().snapshot(within, tree);
    }

    @Override
    public Optional<FolderVectors> vectors() {
        FolderVectors vectors = lease.vectors();
        Progress progress = vectors.progress();
        if (!index.isMissing()
                && vectors.hasWork()
                && (progress.total() == 0 || progress.total() - progress.done() > UNNOTICEABLE_CHUNKS)) {
            query.note("Vectors are still filling in, so ranking leans on words.");
        }
        return Optional.of(vectors);
    }

    @Override
    public boolean isLive() {
        return true;
    }

    @Override
    public String whyAbsent(String path) {
        return tree.exclusion(path)
                .map("it is left out of the index: %s."::formatted)
                .orElseGet(() -> Files.isDirectory(index.root().resolve(path))
                        ? "it is a folder. Give one file's path."
                        : "there is no such text file in %s. Check the path, or search for its name."
                                .formatted(index.root()));
    }

    @Override
    public boolean isStale(StoredFile file) {
        // A moment of a folder that is gone must not be dropped for the code that it names.
        boolean canBeChecked =
                file.kind() == ContentKind.MEDIA || query.need() != QueryContext.Need.MEDIA || !index.isMissing();
        return (canBeChecked && tree.isStale(file)) || (behind && tree.excludes(file.path()));
    }

    @Override
    public boolean refresh(Set<String> paths) {
        try {
            index.refreshNow(paths, query.call().cancellation());
        } catch (CairnException e) {
            query.call().cancellation().check();
            query.note(e.getMessage());
            return false;
        }
        if (query.need() == QueryContext.Need.EDGES) {
            await(query.deadlineIn(SHORT_WAIT));
        }
        return true;
    }

    @Override
    public boolean isLost(CairnException failure) {
        index.examine(failure);
        return isGone();
    }

    @Override
    public void analyseMedia() {
        VideoLibrary library = stores().videos();
        if (library.isEnabled()) {
            library.offer(models.variables());
        } else if (library.counts().skipped() > 0) {
            library.enable(models.variables());
        } else if (library.pictures().isEmpty()) {
            return;
        }
        library.awaitAnalysis(query.deadlineIn(ANALYSIS_WAIT), query.call());
        long deadline = query.deadlineIn(SHORT_WAIT);
        await(deadline);
        while (System.nanoTime() - deadline < 0 && isNearlyEmbedded()) {
            query.call().cancellation().pause(POLL);
        }
    }

    @Override
    public FolderHistory history() {
        return index.history();
    }

    @Override
    public Optional<Path> repository() {
        return Repository.around(index.root()).map(Repository::top);
    }

    @Override
    public Omissions omissions() {
        return new Omissions(
                index.passedOver().stream()
                        .filter(path -> RelativePaths.isWithin(path, within))
                        .map(index.root()::resolve)
                        .toList(),
                stores().videos().unanalysed(within).stream()
                        .filter(path -> !(behind && tree.excludes(path)))
                        .toList(),
                index.gitTroubles());
    }

    boolean isGone() {
        return index.isClosed() || index.isLost();
    }

    /** Whether it is gone from the disk, and so cannot answer this query. */
    boolean isOutOfReach() {
        return index.isMissing()
                && !(query.need() == QueryContext.Need.MEDIA && new KnownMedia(stores().videos(), within).any());
    }

    void noticeChanges(boolean expectsWatcher) {
        behind |= !index.noticeChangesForQuery(expectsWatcher);
    }

    void await(long deadline) {
        Call call = query.call();
        if (!index.queue()
                .await(
                        query.need(),
                        deadline,
                        call.cancellation(),
                        () -> lease.progress().ifPresent(call.progress()))) {
            behind = true;
            query.note("%s is still being indexed, so this answer may be incomplete.".formatted(index.root()));
        } else if (query.need() == QueryContext.Need.EDGES) {
            awaitRefinement();
        }
    }

    /** A folder whose scan failed still answers from what it has, if it has anything. */
    boolean isUsable(boolean isOnly) {
        if (index.isMissing()) {
            behind = true;
            return true;
        }
        CairnException failure = index.queue().failure();
        if (failure == null) {
            if (index.queue().isCancelled() && !index.queue().covers(QueryContext.Need.EDGES)) {
                query.note(
                        "Indexing of %s was cancelled, so this answer may be incomplete. Call index_folder to finish it."
                                .formatted(index.root()));
            }
            return true;
        }
        behind = true;
        boolean usable =
                stores().catalog().position().sequence() > 0 && failure.code() != ErrorCode.INVALID_CONFIGURATION;
        if (!usable && isOnly) {
            throw new CairnException(failure.code(), failure.getMessage(), failure);
        }
        query.note(failure.getMessage());
        return usable;
    }

    private void awaitRefinement() {
        long deadline = query.deadlineIn(REFINE_WAIT);
        for (long left = index.unrefined(); left > 0; left = index.unrefined()) {
            if (left > NEARLY_REFINED_FILES || System.nanoTime() - deadline > 0 || !jobsRun()) {
                query.note("Types are still being resolved, so some edges are missing or guessed.");
                return;
            }
            query.call().cancellation().pause(POLL);
        }
    }

    private boolean isNearlyEmbedded() {
        Progress progress = lease.vectors().progress();
        return jobsRun()
                && lease.jobs().stream().allMatch(job -> job.error() == null)
                && lease.vectors().hasWork()
                && progress.total() - progress.done() <= NEARLY_EMBEDDED_CHUNKS;
    }

    private boolean jobsRun() {
        return !index.queue().isCancelled() && index.queue().failure() == null;
    }
}
