package dev.cairn.folder.access;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.FileRef;
import dev.cairn.api.Reply;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Texts;
import dev.cairn.folder.live.FolderIndex;
import dev.cairn.folder.live.FolderLease;
import dev.cairn.folder.live.ScanQueue;
import dev.cairn.media.VideoLibrary;
import dev.cairn.query.FolderScope;
import dev.cairn.query.WorkingTree;
import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one query so that it is true of the disk: it waits for scans, checks each cited file, and repeats if one changed. */
public final class FreshQuery {
    private static final Duration SCAN_WAIT = Duration.ofSeconds(20);
    /** For the edges of a file that the query itself found changed. */
    private static final Duration RELINK_WAIT = Duration.ofSeconds(4);
    /** A query of the graph waits this long for type resolution that is nearly done. */
    private static final Duration REFINE_WAIT = Duration.ofSeconds(5);

    private static final int NEARLY_REFINED_FILES = 300;
    private static final int ATTEMPTS = 4;

    /** All of a query's waits together, so that it ends within a client's patience. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(30);

    private final Visibility visibility;
    private final @Nullable String root;
    private final boolean severalRoots;
    private final ScanQueue.Need need;
    private final Call call;
    private final long began = System.nanoTime();
    private final Set<String> notes = new LinkedHashSet<>();
    /** The folders that may have changes, of their rules too, which no scan has taken in. */
    private final Set<FolderIndex> behind = new HashSet<>();

    private List<Visibility.Inside> folders;

    public FreshQuery(Visibility visibility, @Nullable String root, ScanQueue.Need need, Call call) {
        this.visibility = visibility;
        this.root = root;
        this.need = need;
        this.call = call;
        this.folders = awaitFolders();
        this.severalRoots = visibility.needsAbsolutePaths(folders);
    }

    public List<Visibility.Inside> folders() {
        return folders;
    }

    /** The folder's media, without any that a rule excludes by now. */
    public VideoLibrary videos(Visibility.Inside folder) {
        VideoLibrary library = folder.index().stores().videos();
        if (behind.contains(folder.index())) {
            library.applyRules(folder.index().tree()::excludes);
        }
        return library;
    }

    public void note(String sentence) {
        notes.add(sentence);
    }

    public <T> Reply<T> reply(T result) {
        return new Reply<>(result, List.copyOf(notes), severalRoots, null);
    }

    /** A query that meets a lost catalog waits for the new one, and runs again. */
    public <T> T onSnapshots(Function<Snapshots, T> query) {
        try {
            return runOnce(query);
        } catch (CairnException e) {
            folders.forEach(folder -> folder.index().examine(e));
            if (!anyIsGone(folders)) {
                throw e;
            }
            folders = awaitFolders();
            return runOnce(query);
        }
    }

    /** For a result that is of no use with a file left out. */
    public <T> T run(Function<Snapshots, T> query, Function<T, Stream<FileRef>> cited) {
        return run(query, cited, (result, stale) -> {
            throw new CairnException(
                    ErrorCode.NOT_INDEXED,
                    "%s changed and could not be indexed again in time, so no lines are cited. Try again; index_status shows any failure."
                            .formatted(names(stale)));
        });
    }

    /** {@code salvage} makes what it can of a result whose files will not keep still. */
    public <T> T run(
            Function<Snapshots, T> query, Function<T, Stream<FileRef>> cited, BiFunction<T, Set<FileRef>, T> salvage) {
        for (int attempt = 1; ; attempt++) {
            Set<FileRef> stale = new LinkedHashSet<>();
            T result = onSnapshots(snapshots -> {
                T found = query.apply(snapshots);
                cited.apply(found)
                        .distinct()
                        .filter(file -> isStale(file, snapshots))
                        .forEach(stale::add);
                return found;
            });
            if (stale.isEmpty()) {
                return result;
            }
            if (attempt == ATTEMPTS || !tryRefresh(stale)) {
                return salvage.apply(result, stale);
            }
        }
    }

    public static String names(Set<FileRef> files) {
        return Texts.listing(files.stream().map(FileRef::path).toList());
    }

    /** False if the index cannot be written, as on a full disk. */
    public boolean tryRefresh(Collection<FileRef> files) {
        long deadline = deadlineIn(RELINK_WAIT);
        for (Visibility.Inside folder : folders) {
            Set<String> paths = files.stream()
                    .filter(file -> file.root().equals(folder.index().root()))
                    .map(FileRef::path)
                    .collect(Collectors.toSet());
            if (paths.isEmpty()) {
                continue;
            }
            try {
                folder.index().refreshNow(paths, call.cancellation());
            } catch (CairnException e) {
                call.cancellation().check();
                note(e.getMessage());
                return false;
            }
            if (need == ScanQueue.Need.EDGES) {
                await(folder.use(), deadline);
            }
        }
        return true;
    }

    private <T> T runOnce(Function<Snapshots, T> query) {
        try (Snapshots snapshots = new Snapshots()) {
            folders.forEach(folder -> snapshots.add(
                    folder.index().stores(), folder.path(), folder.index().tree()));
            return query.apply(snapshots);
        }
    }

    private List<Visibility.Inside> awaitFolders() {
        long deadline = deadlineIn(SCAN_WAIT);
        List<Visibility.Inside> first = selectAndAwait(deadline);
        // What lies in a folder that turned out to be too large is served by another index.
        boolean moved = anyIsGone(first)
                || first.stream().anyMatch(folder -> folder.index().isRefused());
        List<Visibility.Inside> selected = moved ? selectAndAwait(deadline) : first;
        List<Visibility.Inside> missing =
                selected.stream().filter(folder -> folder.index().isMissing()).toList();
        if (missing.size() == 1 && selected.size() == 1) {
            throw missing.get(0).index().missing();
        }
        List<Visibility.Inside> usable = selected.stream()
                .filter(folder -> !missing.contains(folder) && isUsable(folder.index(), selected.size() == 1))
                .toList();
        if (!missing.isEmpty()) {
            note("Not there now, and so not searched: %s."
                    .formatted(Texts.listing(
                            missing.stream().map(Visibility.Inside::absolute).toList())));
        }
        return usable;
    }

    private List<Visibility.Inside> selectAndAwait(long deadline) {
        List<Visibility.Inside> selected = visibility.select(root);
        for (Visibility.Inside folder : selected) {
            if (!folder.index().noticeChangesForQuery(visibility.expectsWatcher())) {
                behind.add(folder.index());
            }
        }
        selected.forEach(folder -> await(folder.use(), deadline));
        return selected;
    }

    private static boolean anyIsGone(List<Visibility.Inside> selected) {
        return selected.stream().map(Visibility.Inside::index).anyMatch(index -> index.isClosed() || index.isLost());
    }

    private long deadlineIn(Duration wait) {
        return began + Math.min(System.nanoTime() - began + wait.toNanos(), LONGEST_WAIT.toNanos());
    }

    private boolean isStale(FileRef file, Snapshots snapshots) {
        List<FolderScope> scopes = snapshots.scopes();
        for (int i = 0; i < scopes.size(); i++) {
            if (scopes.get(i).root().equals(file.root())) {
                FolderIndex index = folders.get(i).index();
                WorkingTree tree = scopes.get(i).tree();
                return scopes.get(i)
                        .catalog()
                        .file(file.path())
                        .filter(StoredFile::isIndexed)
                        .filter(stored ->
                                index.isStale(stored) || (behind.contains(index) && tree.excludes(stored.path())))
                        .isPresent();
            }
        }
        return false;
    }

    private void await(FolderLease use, long deadline) {
        if (!use.index()
                .queue()
                .await(need, deadline, call.cancellation(), () -> use.progress().ifPresent(call.progress()))) {
            behind.add(use.index());
            note("%s is still being indexed, so this answer may be incomplete."
                    .formatted(use.index().root()));
        } else if (need == ScanQueue.Need.EDGES) {
            awaitRefinement(use.index());
        }
    }

    private void awaitRefinement(FolderIndex index) {
        long deadline = deadlineIn(REFINE_WAIT);
        for (long left = index.unrefined(); left > 0; left = index.unrefined()) {
            if (left > NEARLY_REFINED_FILES
                    || System.nanoTime() - deadline > 0
                    || index.queue().isCancelled()
                    || index.queue().failure() != null) {
                note("Types are still being resolved, so some edges are missing or guessed.");
                return;
            }
            call.cancellation().pause(Duration.ofMillis(10));
        }
    }

    /** A folder whose scan failed still answers from what it has, if it has anything. */
    private boolean isUsable(FolderIndex index, boolean isOnly) {
        CairnException failure = index.queue().failure();
        if (failure == null) {
            if (index.queue().isCancelled() && !index.queue().isSearchable()) {
                note("Indexing of %s was cancelled, so this answer may be incomplete. Call index_folder to finish it."
                        .formatted(index.root()));
            }
            return true;
        }
        behind.add(index);
        boolean usable =
                index.stores().catalog().position().sequence() > 0 && failure.code() != ErrorCode.INVALID_CONFIGURATION;
        if (!usable && isOnly) {
            throw new CairnException(failure.code(), failure.getMessage(), failure);
        }
        note(failure.getMessage());
        return usable;
    }
}
