package dev.cairn.session;

import dev.cairn.api.Access;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.CairnException;
import dev.cairn.core.ErrorCode;
import dev.cairn.embed.Embedder;
import dev.cairn.index.FolderIndex;
import dev.cairn.index.FolderUse;
import dev.cairn.index.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folders that one front may see and index. Thread-safe. */
final class Visibility implements AutoCloseable {
    /** A path in an indexed folder; "" is the folder itself. */
    record Inside(FolderUse use, String path) {
        FolderIndex index() {
            return use.index();
        }

        boolean encloses(Inside other) {
            return !equals(other)
                    && other.index().root().startsWith(index().root().resolve(path));
        }
    }

    private final Folders folders;
    private final Embedder embedder;
    private final Consumer<FolderUse> onOpen;
    private final boolean oneShot;
    private final List<Path> roots;
    private final List<Path> allowed;
    /** The index that serves each root: its own, or an enclosing one. */
    private final Map<Path, Path> indexOfRoot = new LinkedHashMap<>();

    private final Map<Path, FolderUse> uses = new HashMap<>();
    private final Set<Path> forgotten = new HashSet<>();
    private boolean closed;

    Visibility(Access access, Folders folders, Embedder embedder, Consumer<FolderUse> onOpen) {
        this.onOpen = onOpen;
        this.folders = folders;
        this.embedder = embedder;
        this.oneShot = access.oneShot();
        this.roots = access.roots().stream().map(AbsolutePaths::real).distinct().toList();
        this.allowed =
                access.allowed().stream().map(AbsolutePaths::real).distinct().toList();
        for (Path root : roots) {
            Stream<Path> enclosing = oneShot ? Stream.concat(folders.known().stream(), roots.stream()) : roots.stream();
            indexOfRoot.put(
                    root,
                    oneShot && folders.known().contains(root)
                            ? root
                            : enclosing
                                    .filter(root::startsWith)
                                    .sorted()
                                    .findFirst()
                                    .orElse(root));
        }
    }

    boolean expectsWatcher() {
        return !oneShot;
    }

    /** Starts indexing the roots. Indexes under the allowed folders are opened by the first call that needs them. */
    synchronized void openRoots() {
        rootIndexes().forEach(root -> use(root, true));
    }

    /** Each is open, and has been scanned since this front came. */
    synchronized List<FolderUse> folders() {
        return indexes().stream().map(root -> use(root, true)).toList();
    }

    /** The roots, and a server's allowed folders, that have no index and enclose none. */
    synchronized List<Path> withoutIndex() {
        List<Path> indexed = indexes();
        return Stream.concat(roots.stream(), oneShot ? Stream.empty() : allowed.stream())
                .distinct()
                .filter(folder ->
                        indexed.stream().noneMatch(root -> root.startsWith(folder) || folder.startsWith(root)))
                .toList();
    }

    /** What a query with this `root` argument covers. */
    List<Inside> select(@Nullable String root) {
        List<FolderUse> visible = folders();
        if (root != null && !root.isBlank()) {
            Path folder = resolve(root, null);
            List<Inside> under = enclosing(folder)
                    .map(List::of)
                    .orElseGet(() -> visible.stream()
                            .filter(use -> use.index().root().startsWith(folder))
                            .map(use -> new Inside(use, ""))
                            .toList());
            if (under.isEmpty() || !under.get(0).path().isEmpty()) {
                requireFolder(folder);
            }
            if (under.isEmpty()) {
                throw new CairnException(
                        ErrorCode.NOT_INDEXED, "%s is not indexed. Call index_folder with it first.".formatted(folder));
            }
            return under;
        }
        if (visible.isEmpty()) {
            roots.forEach(Visibility::requireFolder);
            throw new CairnException(
                    ErrorCode.NOT_INDEXED,
                    allowed.isEmpty()
                            ? "This server has no folder. Add `--root DIR` or `--allow DIR` to its arguments."
                            : "No folder is indexed yet. Call index_folder with a folder under %s.".formatted(allowed));
        }
        List<Inside> all = visible.stream()
                .map(use -> new Inside(use, soleRootWithin(use.index().root())))
                .toList();
        // A root with an index of its own inside another visible one would give every result twice.
        return all.stream()
                .filter(inner -> all.stream().noneMatch(outer -> outer.encloses(inner)))
                .toList();
    }

    /** The innermost visible index that holds an absolute path. */
    synchronized Optional<Inside> enclosing(Path path) {
        return indexes().stream()
                .filter(path::startsWith)
                .reduce((outer, inner) -> inner)
                .map(root -> new Inside(use(root, true), root.relativize(path).toString()));
    }

    /** An argument as an absolute path that this front may see. A relative one is looked for in each of its folders. */
    Path resolve(String argument, @Nullable String root) {
        Path given = AbsolutePaths.parse(argument);
        Path path = given.isAbsolute() ? AbsolutePaths.real(given) : locate(given, root);
        if (bases().noneMatch(path::startsWith)) {
            throw new CairnException(
                    ErrorCode.OUTSIDE_ALLOWED_FOLDERS,
                    "Cannot use %s: it is outside this server's folders. Add `--allow %s` to the server's arguments."
                            .formatted(argument, given.isAbsolute() ? given : "DIR"));
        }
        return path;
    }

    /** Opens the index of a folder that {@link #resolve} gave, or makes one. The caller starts a scan. */
    synchronized FolderUse add(Path folder) {
        forgotten.remove(folder);
        return use(folder, false);
    }

    synchronized void forget(Path folder) {
        folders.forget(folder);
        forgotten.add(folder);
    }

    @Override
    public synchronized void close() {
        closed = true;
        uses.values().forEach(FolderUse::close);
        uses.clear();
    }

    static void requireFolder(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new CairnException(
                    ErrorCode.NOT_FOUND, "%s does not exist or is not a folder. Check the path.".formatted(folder));
        }
    }

    /** The visible indexes' folders, each before those inside it. A person's command sees nested ones too. */
    private synchronized List<Path> indexes() {
        List<Path> visible = new ArrayList<>(rootIndexes());
        for (Path indexed : folders.known()) {
            boolean covered =
                    oneShot ? visible.contains(indexed) : visible.stream().anyMatch(indexed::startsWith);
            if (!covered && allowed.stream().anyMatch(indexed::startsWith)) {
                visible.add(indexed);
            }
        }
        return visible.stream().sorted().toList();
    }

    private List<Path> rootIndexes() {
        return indexOfRoot.values().stream()
                .distinct()
                .filter(root ->
                        folders.known().contains(root) || (Files.isDirectory(root) && !forgotten.contains(root)))
                .toList();
    }

    private Stream<Path> bases() {
        return Stream.concat(indexOfRoot.values().stream(), allowed.stream());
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
            throw new CairnException(
                    ErrorCode.INVALID_ARGUMENT,
                    "%s is in several folders: %s. Give `root`, or an absolute path.".formatted(relative, existing));
        }
        Stream<Path> byName = bases.stream().filter(base -> base.endsWith(relative));
        return Stream.of(existing.stream(), byName, tried.stream())
                .flatMap(paths -> paths)
                .findFirst()
                .orElseThrow(() -> new CairnException(
                        ErrorCode.OUTSIDE_ALLOWED_FOLDERS,
                        "This server has no folder. Add `--root DIR` or `--allow DIR` to its arguments."));
    }

    /** A person who asks from a sub-folder of an index means that sub-folder. */
    private String soleRootWithin(Path index) {
        List<Path> served = roots.stream()
                .filter(root -> index.equals(indexOfRoot.get(root)))
                .toList();
        return served.size() == 1 ? index.relativize(served.get(0)).toString() : "";
    }

    private FolderUse use(Path root, boolean scan) {
        if (closed) {
            throw new CairnException(ErrorCode.CANCELLED, "The client has left.");
        }
        FolderUse use = uses.get(root);
        if (use != null && use.index().isLost()) {
            folders.renew(use.index());
        }
        if (use == null || use.index().isClosed()) {
            if (use != null) {
                uses.remove(root);
                use.close();
            }
            use = folders.use(root, embedder, !oneShot);
            uses.put(root, use);
            onOpen.accept(use);
            if (scan) {
                use.index().scan("");
            }
        }
        return use;
    }
}
