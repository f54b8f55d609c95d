package dev.cairn.folder.access;

import dev.cairn.api.CairnException;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.folder.FolderSelector.Route;
import dev.cairn.folder.live.FolderIndex;
import dev.cairn.folder.live.Folders;
import dev.cairn.query.cite.Citation;
import dev.cairn.source.git.Repository;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Sends a request that names a path or an id of a nested worktree to that worktree, as if it were the `root`. */
final class Worktrees {

    private final Visibility visibility;
    private final Folders folders;

    Worktrees(Visibility visibility, Folders folders) {
        this.visibility = visibility;
        this.folders = folders;
    }

    Route route(@Nullable String root, @Nullable String argument) {
        Route unchanged = new Route(root, argument);
        if (argument == null) {
            return unchanged;
        }
        Optional<String> id = Citation.idIn(argument);
        if (id.isPresent() && root == null) {
            return holderOf(ChunkIds.fileOf(ChunkIds.parse(id.get()).orElseThrow()))
                    .map(worktree -> new Route(worktree.toString(), argument))
                    .orElse(unchanged);
        }
        String path = Citation.of(argument).path();
        return byPath(root, path)
                .map(route -> new Route(route.root(), argument.replace(path, Objects.requireNonNull(route.argument()))))
                .orElse(unchanged);
    }

    private Optional<Route> byPath(@Nullable String root, String argument) {
        Path given;
        try {
            given = AbsolutePaths.parse(argument);
        } catch (CairnException noPath) {
            return Optional.empty();
        }
        for (Visibility.Inside folder : visibility.select(root)) {
            Path top = folder.index().root();
            for (Path base : List.of(top.resolve(folder.path()), top)) {
                Path path = given.isAbsolute()
                        ? AbsolutePaths.real(given)
                        : base.resolve(given).normalize();
                // A symbol may have the name of a worktree's folder.
                Optional<Path> worktree = Repository.worktreeBetween(top, path)
                        .filter(found -> argument.contains("/")
                                || folder.index()
                                        .stores()
                                        .catalog()
                                        .query(catalog -> catalog.symbolsNamed(argument))
                                        .isEmpty());
                if (worktree.isPresent()) {
                    return Optional.of(new Route(worktree.get().toString(), path.toString()));
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Path> holderOf(int fileId) {
        Predicate<FolderIndex> has = index ->
                index.stores().catalog().query(catalog -> catalog.file(fileId)).isPresent();
        if (visibility.select(null).stream().map(Visibility.Inside::index).anyMatch(has)) {
            return Optional.empty();
        }
        List<Path> holders = new ArrayList<>();
        for (Path worktree : visibility.indexedWorktrees()) {
            folders.visit(worktree, index -> {
                if (has.test(index)) {
                    holders.add(worktree);
                }
            });
        }
        return holders.stream().findFirst();
    }
}
