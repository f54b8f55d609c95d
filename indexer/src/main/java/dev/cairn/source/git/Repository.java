package dev.cairn.source.git;

import dev.cairn.api.Cancellation;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.Texts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a git working tree keeps its data. JGit's own repository classes write probe files beside what they read, so
 * they are not used.
 *
 * @param top the working tree's own folder
 */
public record Repository(Path top, Path gitFolder) {
    /** The repository whose top is this folder. */
    public static Optional<Repository> at(Path folder) {
        Path marker = folder.resolve(".git");
        if (Files.isDirectory(marker)) {
            return Optional.of(new Repository(folder, marker));
        }
        return pathIn(marker, "gitdir:").map(gitFolder -> new Repository(folder, gitFolder));
    }

    /** The innermost one that holds a path. */
    public static Optional<Repository> around(Path path) {
        return Stream.iterate(path, Objects::nonNull, Path::getParent)
                .flatMap(candidate -> at(candidate).stream())
                .findFirst();
    }

    /** The innermost linked worktree that holds a path and lies below a folder. */
    public static Optional<Path> worktreeBetween(Path folder, Path path) {
        return Stream.iterate(
                        path,
                        inner -> inner != null && inner.startsWith(folder) && !inner.equals(folder),
                        Path::getParent)
                .filter(Repository::isLinkedWorktree)
                .findFirst();
    }

    /** The checkout that this folder is a worktree of, if it also lies inside that. */
    public static Optional<Path> checkoutHolding(Path folder) {
        return at(folder)
                .filter(Repository::isLinked)
                .flatMap(worktree -> Optional.ofNullable(folder.getParent())
                        .flatMap(Repository::around)
                        .filter(outer -> outer.commonFolder().equals(worktree.commonFolder())))
                .map(Repository::top);
    }

    /** Whether a folder is a second checkout of some repository, unlike a submodule. */
    public static boolean isLinkedWorktree(Path folder) {
        return at(folder).filter(Repository::isLinked).isPresent();
    }

    /** The tops of its linked worktrees, some of which may be gone. */
    public List<Path> worktrees() {
        return Stream.ofNullable(commonFolder().resolve("worktrees").toFile().listFiles())
                .flatMap(Stream::of)
                .flatMap(entry -> pathIn(entry.toPath().resolve("gitdir"), "").map(Path::getParent).stream())
                .toList();
    }

    /** What all of its worktrees share. */
    public Path commonFolder() {
        return pathIn(gitFolder.resolve("commondir"), "").orElse(gitFolder);
    }

    /**
     * Git does not search for a repository that is named to it, and so does not ask who owns it. That check guards
     * against programs in a stranger's configuration, and listing settings and files runs none.
     */
    public GitCommand git() {
        return new GitCommand(top, new Cancellation()).with("--git-dir=" + gitFolder, "--work-tree=" + top);
    }

    /** A worktree whose repository has moved or pruned it still has the path's shape. */
    private boolean isLinked() {
        Path parent = gitFolder.getParent();
        return Files.isDirectory(gitFolder)
                ? Files.exists(gitFolder.resolve("commondir"))
                : parent != null && parent.endsWith("worktrees");
    }

    /** The path that a file's first line gives after a prefix. */
    private static Optional<Path> pathIn(Path file, String prefix) {
        try {
            return Files.isRegularFile(file)
                    ? Texts.decode(Files.readAllBytes(file))
                            .lines()
                            .findFirst()
                            .filter(line -> line.startsWith(prefix))
                            .map(line -> AbsolutePaths.real(file.resolveSibling(
                                    line.substring(prefix.length()).strip())))
                    : Optional.empty();
        } catch (IOException | InvalidPathException e) {
            return Optional.empty();
        }
    }
}
