package dev.cairn.folder.access;

import dev.cairn.core.Texts;
import dev.cairn.folder.Folder;
import dev.cairn.folder.FolderSelector;
import dev.cairn.folder.FrontModels;
import dev.cairn.folder.QueryContext;
import dev.cairn.folder.live.Folders;
import dev.cairn.link.match.Route;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives a query the live folders that its front may see, once the changes that are known of have been indexed. */
public final class LiveSelector implements FolderSelector {
    private static final Duration SCAN_WAIT = Duration.ofSeconds(20);

    /** A query that names one folder does not wait long for the others. */
    private static final Duration SIBLING_WAIT = Duration.ofSeconds(5);

    private final Visibility visibility;
    private final Worktrees worktrees;
    private final FrontModels models;

    public LiveSelector(Visibility visibility, Folders folders, FrontModels models) {
        this.visibility = visibility;
        this.worktrees = new Worktrees(visibility, folders);
        this.models = models;
    }

    @Override
    public Optional<Path> readable(String path, @Nullable String root) {
        return Optional.of(visibility.resolve(path, root == null || root.isBlank() ? null : root));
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
                selected.stream().filter(LiveFolder::isOutOfReach).toList();
        if (missing.size() == 1 && selected.size() == 1) {
            throw missing.get(0).index.missing();
        }
        List<LiveFolder> usable = selected.stream()
                .filter(folder -> !missing.contains(folder) && folder.isUsable(selected.size() == 1))
                .toList();
        note(query, "Not there now, and so not searched: %s.", missing);
        note(
                query,
                "Not there now, so its media is marked missing: %s.",
                usable.stream().filter(folder -> folder.index.isMissing()).toList());
        return new Selection(
                List.copyOf(usable),
                visibility.needsAbsolutePaths(
                        usable.stream().map(folder -> folder.index.root()).toList()),
                null);
    }

    @Override
    public List<Folder> siblings(List<Folder> selected, QueryContext query) {
        if (selected.stream().anyMatch(folder -> !folder.within().isEmpty())) {
            return List.of();
        }
        List<Path> roots =
                selected.stream().map(folder -> folder.stores().root()).toList();
        // A worktree, or a folder that git ignores, repeats the folder around it or is no part of it.
        List<LiveFolder> others = visibility.select(null).stream()
                .filter(other -> roots.stream()
                        .noneMatch(root -> root.startsWith(other.index().root())))
                .map(other -> new LiveFolder(other, models, query))
                .toList();
        await(others, query.deadlineIn(SIBLING_WAIT));
        return others.stream()
                .filter(other -> !other.isGone()
                        && !other.index.isRefused()
                        && !other.index.isMissing()
                        && other.isUsable(false))
                .map(Folder.class::cast)
                .toList();
    }

    private static void note(QueryContext query, String sentence, List<LiveFolder> folders) {
        if (!folders.isEmpty()) {
            query.note(sentence.replace(
                    "%s",
                    Texts.listing(folders.stream()
                            .map(folder -> folder.index.root().resolve(folder.within()))
                            .toList())));
        }
    }

    private void await(List<LiveFolder> folders, long deadline) {
        folders.forEach(folder -> folder.noticeChanges(visibility.expectsWatcher()));
        folders.forEach(folder -> folder.await(deadline));
    }

    private List<LiveFolder> selectAndAwait(@Nullable String root, QueryContext query, long deadline) {
        List<LiveFolder> selected = visibility.select(root).stream()
                .map(folder -> new LiveFolder(folder, models, query))
                .toList();
        await(selected, deadline);
        return selected;
    }
}
