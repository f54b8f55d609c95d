package dev.cairn.folder.access;

import dev.cairn.api.Access;
import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.folder.live.FolderIndex;
import dev.cairn.folder.live.FolderLease;
import dev.cairn.folder.live.Folders;
import dev.cairn.media.KnownMedia;
import dev.cairn.query.cite.Citation;
import dev.cairn.source.disk.Scanner;
import dev.cairn.source.git.Repository;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folders that one front may see and index. Thread-safe. */
public final class Visibility {
    /** A path in an indexed folder; "" is the folder itself. */
    public record Inside(FolderLease lease, String path) {
        public FolderIndex index() {
            return lease.index();
        }

        public Path absolute() {
            return index().root().resolve(path);
        }
    }

    private final Folders folders;
    private final OpenFolders open;
    private final boolean oneShot;
    private final List<Path> roots;
    private final List<Path> allowed;
    /** The index that serves each root: its own, or an enclosing one. */
    private final Map<Path, Path> indexOfRoot = new LinkedHashMap<>();

    private final Set<Path> forgotten = new HashSet<>();

    public Visibility(Access access, Folders folders, OpenFolders open) {
        this.folders = folders;
        this.open = open;
        this.oneShot = access.oneShot();
        this.roots = access.roots().stream().map(AbsolutePaths::real).distinct().toList();
        this.allowed =
                access.allowed().stream().map(AbsolutePaths::real).distinct().toList();
        roots.forEach(root -> indexOfRoot.put(root, indexFor(root)));
    }

    /** A person's command uses the nearest index that there is, and a server its outermost root. */
    private Path indexFor(Path root) {
        Stream<Path> candidates = oneShot
                ? Stream.concat(
                        folders.known().stream().sorted(Comparator.reverseOrder()),
                        roots.stream().sorted())
                : roots.stream().sorted();
        return candidates.filter(outer -> covers(outer, root)).findFirst().orElse(root);
    }

    /** A worktree, or a folder that git ignores, needs an index of its own. One that the user excluded gets none. */
    private boolean covers(Path outer, Path folder) {
        if (!folder.startsWith(outer) || outer.equals(folder)) {
            return outer.equals(folder);
        }
        if (open.isRefused(outer) || Repository.worktreeBetween(outer, folder).isPresent()) {
            return false;
        }
        String path = outer.relativize(folder).toString();
        try {
            Scanner rules = folders.scannerOf(outer);
            return rules.exclusion(path).isEmpty() || rules.ownExclusion(path).isPresent();
        } catch (CairnException reportedByTheScan) {
            return true;
        }
    }

    boolean expectsWatcher() {
        return !oneShot;
    }

    /** Starts indexing the roots. Indexes under the allowed folders are opened by the first call that needs them. */
    public synchronized void openRoots() {
        rootIndexes().forEach(root -> open.lease(root, true));
    }

    /** Each is open, and has been scanned since this front came. */
    public synchronized List<FolderLease> folders() {
        List<Path> visible = indexes();
        open.releaseMissing(visible);
        return visible.stream().map(root -> open.lease(root, true)).toList();
    }

    /** Those, and the nested worktrees that this front has used. */
    public synchronized List<FolderLease> foldersAndWorktrees() {
        return Stream.concat(indexes().stream(), indexedWorktrees().stream().filter(open::isOpen))
                .map(root -> open.lease(root, true))
                .toList();
    }

    /** The nested worktrees that have an index, and that a query covers only if it names them. */
    synchronized List<Path> indexedWorktrees() {
        List<Path> visible = indexes();
        return folders.known().stream()
                .filter(root -> !visible.contains(root) && Repository.isLinkedWorktree(root))
                .filter(root -> isPartOf(visible, root))
                .toList();
    }

    /** Whether a reply on these folders must say which one a path is in. */
    synchronized boolean needsAbsolutePaths(List<Path> selected) {
        List<Path> visible = indexes();
        return visible.size() > 1 || !visible.containsAll(selected);
    }

    /** The roots, and a server's allowed folders, that have no index and enclose none. */
    public synchronized List<Path> withoutIndex() {
        List<Path> indexed = indexes();
        return Stream.concat(roots.stream(), oneShot ? Stream.empty() : allowed.stream())
                .distinct()
                .filter(folder ->
                        indexed.stream().noneMatch(root -> root.startsWith(folder) || folder.startsWith(root)))
                .toList();
    }

    /** What a query with this `root` argument covers. */
    List<Inside> select(@Nullable String root) {
        List<FolderLease> visible = folders();
        if (root != null && !root.isBlank()) {
            Path folder = resolve(root, null);
            List<Inside> under = enclosingOrNew(folder)
                    .map(List::of)
                    .orElseGet(() -> visible.stream()
                            .filter(lease -> lease.index().root().startsWith(folder))
                            .map(lease -> new Inside(lease, ""))
                            .toList());
            if (under.isEmpty()) {
                requireFolder(folder);
                throw ErrorCode.NOT_INDEXED.failure("%s is not indexed. Call index_folder with it first.", folder);
            }
            under.forEach(Visibility::requireFolderOrItsMedia);
            under.forEach(Visibility::requireNotExcluded);
            return under;
        }
        if (visible.isEmpty()) {
            roots.forEach(Visibility::requireFolder);
            throw ErrorCode.NOT_INDEXED.failure(
                    allowed.isEmpty()
                            ? "This server has no folder. Add `--root DIR` or `--allow DIR` to its arguments."
                            : "No folder is indexed yet. Call index_folder with a folder under %s.".formatted(allowed));
        }
        List<Inside> all = visible.stream()
                .map(lease -> new Inside(lease, soleRootWithin(lease.index().root())))
                .toList();
        if (oneShot) {
            all.forEach(Visibility::requireFolderOrItsMedia);
        }
        all.forEach(Visibility::requireNotExcluded);
        // A root with an index of its own inside another visible one would give every result twice.
        return all.stream()
                .filter(inner -> all.stream()
                        .noneMatch(outer -> !outer.equals(inner)
                                && inner.index().root().startsWith(outer.absolute())
                                && covers(outer.index().root(), inner.index().root())))
                .toList();
    }

    /** The innermost visible index that holds an absolute path. */
    public synchronized Optional<Inside> enclosing(Path path) {
        return inside(path, indexes())
                .map(outer -> Repository.worktreeBetween(outer.index().root(), path)
                        .filter(worktree -> indexedWorktrees().contains(worktree))
                        .map(worktree -> at(worktree, path))
                        .orElse(outer));
    }

    /** Like {@link #enclosing}, but a nested worktree, or a folder inside a refused one, gets its index now. */
    public synchronized Optional<Inside> enclosingOrNew(Path path) {
        return enclosing(path).map(outer -> {
            Optional<Path> own = Repository.worktreeBetween(outer.index().root(), path)
                    .or(() ->
                            Optional.of(path).filter(folder -> outer.index().isRefused() && Files.isDirectory(folder)));
            own.ifPresent(folder -> requireNotExcluded(at(outer.index().root(), folder)));
            return own.map(folder -> at(folder, path)).orElse(outer);
        });
    }

    private Optional<Inside> inside(Path path, List<Path> indexes) {
        return indexes.stream()
                .filter(path::startsWith)
                .reduce((outer, inner) -> inner)
                .map(root -> at(root, path));
    }

    private Inside at(Path root, Path path) {
        return new Inside(open.lease(root, true), root.relativize(path).toString());
    }

    private static Optional<String> ownExclusion(Inside folder) {
        return folder.path().isEmpty()
                ? Optional.empty()
                : folder.index().policy().newScanner().ownExclusion(folder.path());
    }

    /** Media is found without its files, so a sub-folder that held some may be named when it is gone. */
    private static void requireFolderOrItsMedia(Inside folder) {
        boolean wasThere = folder.path().isEmpty()
                || (Files.notExists(folder.absolute())
                        && new KnownMedia(folder.index().stores().videos(), folder.path()).any());
        if (!wasThere) {
            requireFolder(folder.absolute());
        }
    }

    private static void requireNotExcluded(Inside folder) {
        ownExclusion(folder).ifPresent(rule -> {
            throw leftOut(folder, rule);
        });
    }

    public static CairnException leftOut(Inside path, String rule) {
        return ErrorCode.NOT_INDEXED.failure(
                "%s is left out of %s: %s. Change that rule, or bring it back with a `!` line in .cairnignore.",
                path.path(), path.index().root(), rule);
    }

    /** An argument as an absolute path that this front may see. A relative one is looked for in each of its folders. */
    public Path resolve(String argument, @Nullable String root) {
        Path given = AbsolutePaths.parse(argument);
        Path path = given.isAbsolute() ? AbsolutePaths.real(given) : locate(given, root);
        if (bases().noneMatch(path::startsWith)) {
            throw ErrorCode.OUTSIDE_ALLOWED_FOLDERS.failure(
                    "Cannot use %s: it is outside this server's folders. Add `--allow %s` to the server's arguments.",
                    argument, given.isAbsolute() ? given : "DIR");
        }
        return path;
    }

    /** Like {@link #resolve}, and takes a citation for its file. It never goes by a path's ending. */
    public Path resolveCited(String argument, @Nullable String root) {
        Path literal = resolve(argument, root);
        String cited = Citation.of(argument).path();
        if (Files.exists(literal) || cited.equals(argument) || !argument.startsWith(cited)) {
            return literal;
        }
        Path file = resolve(cited, root);
        return Files.isRegularFile(file) ? file : literal;
    }

    /** Opens the index of a folder that {@link #resolve} gave, or makes one. The caller starts a scan. */
    public synchronized FolderLease add(Path folder) {
        forgotten.remove(folder);
        return open.lease(folder, false);
    }

    public synchronized void forget(Path folder) {
        folders.forget(folder);
        forgotten.add(folder);
    }

    public static void requireFolder(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw ErrorCode.NOT_FOUND.failure("%s does not exist or is not a folder. Check the path.", folder);
        }
    }

    /** The visible indexes' folders, each before those inside it. A person's command sees nested ones too. */
    synchronized List<Path> indexes() {
        List<Path> visible = new ArrayList<>(rootIndexes());
        for (Path indexed : folders.known()) {
            boolean covered = visible.contains(indexed)
                    || (!oneShot
                            && visible.stream().anyMatch(outer -> indexed.startsWith(outer) && !open.isRefused(outer)));
            if (!covered
                    && (allowed.stream().anyMatch(indexed::startsWith) || (!oneShot && isPartOf(visible, indexed)))) {
                visible.add(indexed);
            }
        }
        return visible.stream().sorted().toList();
    }

    /** Whether a folder lies in a visible one that does not exclude it. */
    private boolean isPartOf(List<Path> visible, Path indexed) {
        return inside(indexed, visible)
                .filter(part -> ownExclusion(part).isEmpty())
                .isPresent();
    }

    private List<Path> rootIndexes() {
        indexOfRoot.replaceAll((root, index) -> open.isRefused(index) ? indexFor(root) : index);
        return indexOfRoot.values().stream()
                .distinct()
                .filter(root ->
                        folders.known().contains(root) || (Files.isDirectory(root) && !forgotten.contains(root)))
                .toList();
    }

    synchronized Stream<Path> bases() {
        return Stream.concat(List.copyOf(indexOfRoot.values()).stream(), allowed.stream());
    }

    private Path locate(Path relative, @Nullable String root) {
        List<Path> indexed = indexes();
        List<Path> bases = root == null
                ? Stream.of(roots, indexed, allowed)
                        .flatMap(List::stream)
                        .distinct()
                        .toList()
                : List.of(resolve(root, null));
        List<Path> tried = bases.stream()
                .map(base -> AbsolutePaths.real(base.resolve(relative)))
                .distinct()
                .toList();
        List<Path> existing = tried.stream()
                .filter(path -> Files.exists(path) && bases().anyMatch(path::startsWith))
                .toList();
        if (existing.size() > 1) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "%s is in several folders: %s. Give `root`, or an absolute path.", relative, existing);
        }
        Stream<Path> byName = bases.stream().filter(base -> base.endsWith(relative));
        return Stream.of(existing.stream(), byName, tried.stream())
                .flatMap(paths -> paths)
                .findFirst()
                .orElseThrow(() -> ErrorCode.OUTSIDE_ALLOWED_FOLDERS.failure(
                        "This server has no folder. Add `--root DIR` or `--allow DIR` to its arguments."));
    }

    /** A person who asks from a sub-folder of an index means that sub-folder. */
    private synchronized String soleRootWithin(Path index) {
        List<Path> served = roots.stream()
                .filter(root -> index.equals(indexOfRoot.get(root)))
                .toList();
        return served.size() == 1 ? index.relativize(served.get(0)).toString() : "";
    }
}
