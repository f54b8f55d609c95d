package dev.cairn.folder.access;

import dev.cairn.core.Texts;
import dev.cairn.folder.FolderSelector;
import dev.cairn.folder.FrontModels;
import dev.cairn.folder.QueryContext;
import dev.cairn.folder.live.Folders;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives a query the live folders that its front may see, once the changes that are known of have been indexed. */
public final class LiveSelector implements FolderSelector {
    private static final Duration SCAN_WAIT = Duration.ofSeconds(20);

    private final Visibility visibility;
    private final Worktrees worktrees;
    private final FrontModels models;

    public LiveSelector(Visibility visibility, Folders folders, FrontModels models) {
        this.visibility = visibility;
        this.worktrees = new Worktrees(visibility, folders);
        this.models = models;
    }

    @Override
    public Route route(@Nullable String root, @Nullable String argument) {
        return worktrees.route(root, argument);
    }

    @Override
    public Selection select(@Nullable String root, QueryContext query) {
        long deadline = query.deadlineIn(SCAN_WAIT);
        List<LiveFolder> first = selectAndAwait(root, query, deadline);
        // What lies in a folder that turned out to be too large is served by another index.
        boolean moved = first.stream().anyMatch(folder -> folder.isGone() || folder.index.isRefused());
        List<LiveFolder> selected = moved ? selectAndAwait(root, query, deadline) : first;
        List<LiveFolder> missing =
                selected.stream().filter(folder -> folder.index.isMissing()).toList();
        if (missing.size() == 1 && selected.size() == 1) {
            throw missing.get(0).index.missing();
        }
        List<LiveFolder> usable = selected.stream()
                .filter(folder -> !missing.contains(folder) && folder.isUsable(selected.size() == 1))
                .toList();
        if (!missing.isEmpty()) {
            query.note("Not there now, and so not searched: %s."
                    .formatted(Texts.listing(missing.stream()
                            .map(folder -> folder.index.root().resolve(folder.within()))
                            .toList())));
        }
        return new Selection(
                List.copyOf(usable),
                visibility.needsAbsolutePaths(
                        usable.stream().map(folder -> folder.index.root()).toList()),
                null);
    }

    private List<LiveFolder> selectAndAwait(@Nullable String root, QueryContext query, long deadline) {
        List<LiveFolder> selected = visibility.select(root).stream()
                .map(folder -> new LiveFolder(folder, models, query))
                .toList();
        selected.forEach(folder -> folder.noticeChanges(visibility.expectsWatcher()));
        selected.forEach(folder -> folder.await(deadline));
        return selected;
    }
}
