package dev.cairn.query.history;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Commit;
import dev.cairn.api.FileRef;
import dev.cairn.api.History;
import dev.cairn.catalog.FileState;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.Extraction;
import dev.cairn.format.Passage;
import dev.cairn.query.FolderScope;
import dev.cairn.source.git.GitLog;
import dev.cairn.source.git.Hunk;
import dev.cairn.source.git.LoggedCommit;
import dev.cairn.source.history.VisibleCommit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects the commits that changed some lines, files or folders, and counts what changed with them. Used once. */
public final class TargetHistory {
    /** A commit of more files is a reformatting, an upgrade or the like, and says nothing of what belongs together. */
    private static final int SWEEPING_FILES = 20;

    private static final int MAX_CHANGED_WITH = 10;
    private static final int MAX_MOVES = 10;
    private static final int MAX_OF_FOLDER = 2_000;

    private record Found(
            HistoryScope scope,
            LoggedCommit commit,
            @Nullable String earlierPath,
            boolean moved) {
        Commit show() {
            return Commits.inHistory(scope.folder().root(), commit, earlierPath, moved);
        }
    }

    private final BiFunction<String, Lines, Extraction> extractor;
    private final Cancellation cancellation;
    private final Consumer<String> notes;
    private final Map<String, Found> found = new LinkedHashMap<>();
    private final Map<FileRef, Integer> changedWith = new LinkedHashMap<>();
    private int lists;
    private int movesFollowed;

    public TargetHistory(
            BiFunction<String, Lines, Extraction> extractor, Cancellation cancellation, Consumer<String> notes) {
        this.extractor = extractor;
        this.cancellation = cancellation;
        this.notes = notes;
    }

    /** @param symbol the passage that has exactly those lines, if one does */
    public void addLines(HistoryScope scope, StoredFile file, int first, int last, @Nullable Passage symbol) {
        committed(scope, file).ifPresent(old -> {
            if (!old.hasLines()) {
                notes.accept("Git cannot trace the lines of %s, so this is the history of the whole file."
                        .formatted(file.path()));
                addFile(scope, old);
                return;
            }
            Optional<LineRange> range = old.locate(first, last, symbol, extractor);
            if (range.isEmpty()) {
                notes.accept("Lines %d-%d of %s are not committed yet.".formatted(first, last, file.path()));
            }
            add(scope, range.map(lines -> trace(scope, lines, file)).orElse(List.of()), file.path());
        });
    }

    public void addFile(HistoryScope scope, StoredFile file) {
        committed(scope, file).ifPresent(old -> addFile(scope, old));
    }

    /** @param folder relative to the root */
    public void addFolder(HistoryScope scope, String folder) {
        List<String> hashes = items(scope.git().newest(scope.rules().fromTop(folder), MAX_OF_FOLDER));
        if (hashes.size() == MAX_OF_FOLDER) {
            notes.accept("Only a folder's newest %d commits are listed; kind: history searches more."
                    .formatted(MAX_OF_FOLDER));
        }
        add(
                scope,
                scope.commits(hashes).stream()
                        .filter(commit -> scope.files(commit).stream()
                                .anyMatch(file -> RelativePaths.isWithin(file.path(), folder)))
                        .map(commit -> new Found(scope, commit.logged(), null, false))
                        .toList(),
                folder);
    }

    public int size() {
        return found.size();
    }

    public History page(int offset, int limit) {
        // Git's own order is kept where there is one, since dates may contradict it.
        Stream<Commit> commits = lists > 1
                ? found.values().stream()
                        .map(Found::show)
                        .sorted(Commits.NEWEST_FIRST)
                        .skip(offset)
                : found.values().stream().skip(offset).map(Found::show);
        return new History(
                commits.limit(limit).toList(),
                changedWith.entrySet().stream()
                        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                        .limit(MAX_CHANGED_WITH)
                        .map(file -> new History.ChangedWith(
                                file.getKey().root(), file.getKey().path(), file.getValue()))
                        .toList());
    }

    private Optional<CommittedLines> committed(HistoryScope scope, StoredFile file) {
        Optional<CommittedLines> old = CommittedLines.of(scope, file, cancellation);
        if (old.isEmpty()) {
            notes.accept("%s is not committed yet.".formatted(file.path()));
        } else if (old.get().isEdited()) {
            notes.accept("%s also has uncommitted changes.".formatted(file.path()));
        }
        return old;
    }

    private void addFile(HistoryScope scope, CommittedLines old) {
        List<Found> commits = new ArrayList<>();
        for (LoggedCommit commit : items(scope.git().ofFile(old.path()))) {
            String path = commit.changes().isEmpty()
                    ? old.path()
                    : commit.changes().get(0).path();
            if (isHidden(scope, path)) {
                break;
            }
            commits.add(new Found(scope, commit, earlierPath(scope, path, old.file()), false));
        }
        add(scope, commits, old.file().path());
    }

    /** What `git log -L` lists and, from a commit that moved the lines here, what it lists for their earlier place. */
    private List<Found> trace(HistoryScope scope, LineRange range, StoredFile file) {
        Moves moves = new Moves(scope, extractor);
        List<Found> commits = new ArrayList<>();
        List<Found> beforeMove = List.of();
        int afterMove = -1;
        String path = range.path();
        for (GitLog.Patch patch :
                items(scope.git().ofLines(range.revision(), range.path(), range.first(), range.last()))) {
            path = patch.hunks().stream()
                    .map(Hunk::after)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(path);
            if (isHidden(scope, path)) {
                break;
            }
            Optional<LineRange> origin =
                    afterMove < 0 && movesFollowed < MAX_MOVES ? moves.originOf(patch) : Optional.empty();
            commits.add(new Found(scope, patch.commit(), earlierPath(scope, path, file), origin.isPresent()));
            if (origin.isPresent()) {
                movesFollowed++;
                afterMove = commits.size();
                beforeMove = trace(scope, origin.get(), file);
            }
        }
        return afterMove < 0
                ? commits
                : ImmutableList.copyOf(Iterables.concat(
                        commits.subList(0, afterMove),
                        Iterables.mergeSorted(
                                List.of(beforeMove, commits.subList(afterMove, commits.size())),
                                Comparator.comparing((Found each) ->
                                                Commits.time(each.commit().date()))
                                        .reversed())));
    }

    private boolean isHidden(HistoryScope scope, String path) {
        boolean hidden = scope.rules().isExcluded(path);
        if (hidden) {
            notes.accept("Its earlier history lies in a file that a rule excludes.");
        }
        return hidden;
    }

    private static @Nullable String earlierPath(HistoryScope scope, String fromTop, StoredFile file) {
        String path = scope.rules().inFolder(fromTop);
        return file.path().equals(path) ? null : path;
    }

    /** @param own the file or folder that they are the history of */
    private void add(HistoryScope scope, List<Found> commits, String own) {
        lists++;
        scope.git().checkout().caveats().forEach(notes);
        List<String> hashes = new ArrayList<>();
        for (Found each : commits) {
            String hash = each.commit().hash();
            if (!scope.git().checkout().boundary().contains(hash) && found.putIfAbsent(hash, each) == null) {
                hashes.add(hash);
            }
        }
        FolderScope folder = scope.folder();
        scope.commits(hashes).stream()
                .filter(commit -> commit.logged().changes().size() <= SWEEPING_FILES)
                .flatMap(commit ->
                        commit.files().stream().map(VisibleCommit.File::today).distinct())
                .filter(path -> !RelativePaths.isWithin(path, own) && folder.contains(path))
                .filter(path -> folder.catalog()
                        .file(path)
                        .filter(file -> file.state() != FileState.DELETED)
                        .isPresent())
                .forEach(path -> changedWith.merge(new FileRef(folder.root(), path), 1, Integer::sum));
    }

    private <T> List<T> items(GitLog.Listing<T> listing) {
        if (listing.failure() != null) {
            notes.accept(
                    "Older commits may be missing, as git stopped (%s). In a partial clone, `git log -p` on the file fetches what it needs."
                            .formatted(listing.failure()));
        }
        return listing.items();
    }
}
