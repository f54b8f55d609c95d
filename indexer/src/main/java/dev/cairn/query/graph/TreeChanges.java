package dev.cairn.query.graph;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ContentKind;
import dev.cairn.api.Place;
import dev.cairn.api.Review;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.format.Extraction;
import dev.cairn.format.Passage;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import dev.cairn.source.git.GitChanges;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jgit.diff.DiffEntry;
import org.eclipse.jgit.patch.FileHeader;
import org.jspecify.annotations.Nullable;

/** Turns how one folder's files differ from a commit into changed symbols, and into the symbols and files that are gone. */
final class TreeChanges {
    /** Beyond so many files, only the text as it is now is read. */
    private static final int MAX_OLD_FILES = 1_000;

    private final FolderScope scope;
    private final Cancellation cancellation;
    private final BiFunction<String, Lines, Extraction> extractor;
    private final Consumer<String> notes;
    private final Map<Integer, FileEdits> edits = new LinkedHashMap<>();
    private final List<GraphTarget> added = new ArrayList<>();

    /** Edited files whose lines are not git's, such as a deck's. */
    private final List<GraphTarget> rewritten = new ArrayList<>();

    private final Map<GraphTarget, String> moved = new LinkedHashMap<>();
    private final Set<Place> removed = new LinkedHashSet<>();

    /** What a deleted or moved file held. Code may still name it, but the file stands for it in a list. */
    private final Set<Place> contents = new LinkedHashSet<>();

    private int oldFilesRead;

    TreeChanges(
            FolderScope scope,
            BiFunction<String, Lines, Extraction> extractor,
            Cancellation cancellation,
            Consumer<String> notes) {
        this.scope = scope;
        this.cancellation = cancellation;
        this.extractor = extractor;
        this.notes = notes;
    }

    void read(GitChanges git, String commit) {
        collect(git, commit, "");
        if (oldFilesRead > MAX_OLD_FILES) {
            notes.accept("Signatures and removed symbols were compared in only the first %d files."
                    .formatted(MAX_OLD_FILES));
        }
    }

    /** The changed passages, those with another signature first. */
    List<GraphTarget> edited() {
        return symbols()
                .map(edit -> new GraphTarget(scope, List.of(edit.chunk()), false))
                .toList();
    }

    List<Review.Change> changes(EdgeView view) {
        List<Review.Change> changes = new ArrayList<>();
        symbols()
                .forEach(edit -> changes.add(new Review.Change(
                        edit.kind(),
                        Places.of(scope, edit.chunk()),
                        edit.before(),
                        edit.kind() == Review.Kind.SIGNATURE
                                ? unchangedCalls(Set.of(edit.chunk().id()), view)
                                        .size()
                                : null)));
        removed.forEach(place -> changes.add(new Review.Change(Review.Kind.REMOVED, place, null, null)));
        moved.forEach((file, from) ->
                changes.add(new Review.Change(Review.Kind.MOVED, file.places().get(0), from, null)));
        rewritten.forEach(file ->
                changes.add(new Review.Change(Review.Kind.BODY, file.places().get(0), null, null)));
        added.forEach(file ->
                changes.add(new Review.Change(Review.Kind.ADDED, file.places().get(0), null, null)));
        changes.sort(Comparator.comparing(Review.Change::change));
        return changes;
    }

    /** What the walk starts from. A caller that was edited breaks all the same if its call was not. */
    Impact.Change start(List<Review.Change> changes, EdgeView view) {
        Set<Long> chunks = GraphTarget.ids(symbols().map(FileEdits.Edit::chunk).toList());
        Iterables.concat(added, rewritten, moved.keySet())
                .forEach(file -> chunks.addAll(GraphTarget.ids(file.chunks())));
        Set<Long> signatures = GraphTarget.ids(symbols()
                .filter(edit -> edit.kind() == Review.Kind.SIGNATURE)
                .map(FileEdits.Edit::chunk)
                .toList());
        List<Edge> breaking = unchangedCalls(signatures, view);
        List<Place> targets = Stream.concat(changes.stream().map(Review.Change::place), contents.stream())
                .toList();
        return new Impact.Change(
                        targets,
                        chunks,
                        new DanglingMentions(scope, Sets.union(removed, contents)).find(cancellation),
                        breaking)
                .withEventsOf(edited(), view);
    }

    private Stream<FileEdits.Edit> symbols() {
        return edits.values().stream()
                .flatMap(file -> file.edits().stream())
                .sorted(Comparator.comparing(FileEdits.Edit::kind));
    }

    private List<Edge> unchangedCalls(Set<Long> callees, EdgeView view) {
        Set<Integer> newFiles =
                added.stream().map(file -> file.chunks().get(0).fileId()).collect(Collectors.toSet());
        return view.ordered(view.hops().callsInto(callees)).stream()
                .filter(call -> {
                    int file = ChunkIds.fileOf(call.from());
                    FileEdits changed = edits.get(file);
                    return !view.scopeOf(call.from()).equals(scope)
                            || (!newFiles.contains(file) && (changed == null || !changed.changesCallAt(call.line())));
                })
                .toList();
    }

    /** {@code prefix} leads from the scope's root to where git runs. Submodules and nested repositories are asked in turn. */
    private void collect(GitChanges git, String commit, String prefix) {
        git.differences(commit).forEach(header -> compare(git, header, prefix));
        List<String> untracked = git.untracked();
        untracked.forEach(path -> indexed(prefix + path).ifPresent(this::addWhole));
        // Git lists a nested repository as an untracked folder.
        Stream.concat(git.submodules().stream(), untracked.stream().filter(path -> path.endsWith("/")))
                .map(path -> path.replaceFirst("/$", ""))
                .filter(path -> Files.exists(scope.root().resolve(prefix + path).resolve(".git"))
                        && scope.catalog().filesWithin(prefix + path).stream().anyMatch(StoredFile::isIndexed))
                .forEach(path -> {
                    GitChanges nested = new GitChanges(scope.root().resolve(prefix + path), cancellation);
                    if (nested.refusal().isEmpty()) {
                        Optional<String> then =
                                commit.equals("HEAD") ? Optional.empty() : git.submoduleAt(commit, path);
                        collect(nested, then.filter(nested::has).orElse("HEAD"), prefix + path + "/");
                    }
                });
    }

    private void compare(GitChanges git, FileHeader diff, String prefix) {
        cancellation.check();
        DiffEntry.ChangeType type = diff.getChangeType();
        String oldPath = prefix + diff.getOldPath();
        boolean wasVisible = type != DiffEntry.ChangeType.ADD
                && scope.contains(oldPath)
                && !scope.tree().excludes(oldPath);
        Optional<StoredFile> now =
                type == DiffEntry.ChangeType.DELETE ? Optional.empty() : indexed(prefix + diff.getNewPath());
        if (now.isEmpty()) {
            if (wasVisible && type != DiffEntry.ChangeType.MODIFY) {
                List<Passage> before = passagesBefore(oldPath, git, diff);
                removed.add(deleted(
                        oldPath,
                        null,
                        1,
                        before.stream().mapToInt(Passage::extentEndLine).max().orElse(1)));
                before.stream()
                        .filter(old -> old.contract() != null)
                        .forEach(old -> contents.add(deleted(oldPath, old)));
            }
            return;
        }
        StoredFile file = now.get();
        if (!wasVisible) {
            addWhole(file);
            return;
        }
        if (type == DiffEntry.ChangeType.RENAME) {
            moved.put(GraphTarget.ofFile(scope, file.id()), oldPath);
            contents.add(deleted(oldPath, null, 1, file.lines()));
        }
        if (diff.getPatchType() != FileHeader.PatchType.UNIFIED
                || (file.binary() && !diff.getHunks().isEmpty())) {
            rewritten.add(GraphTarget.ofFile(scope, file.id()));
            return;
        }
        FileEdits changed = new FileEdits(
                scope.catalog(),
                file,
                diff.getHunks(),
                file.kind() == ContentKind.CODE ? passagesBefore(oldPath, git, diff) : List.of());
        edits.put(file.id(), changed);
        changed.removed().forEach(old -> removed.add(deleted(file.path(), old)));
    }

    private List<Passage> passagesBefore(String path, GitChanges git, FileHeader diff) {
        if (diff.getPatchType() != FileHeader.PatchType.UNIFIED
                || diff.getHunks().isEmpty()
                || Secrets.isCredentialFile(path)
                || ++oldFilesRead > MAX_OLD_FILES) {
            return List.of();
        }
        return git.before(diff)
                .map(text -> extractor
                        .apply(path, new Lines(Secrets.mask(path, text)))
                        .passages())
                .orElse(List.of());
    }

    private Place deleted(String path, Passage old) {
        return deleted(path, old.symbol(), old.startLine(), old.extentEndLine());
    }

    private Place deleted(String path, @Nullable String symbol, int firstLine, int lastLine) {
        return new Place("", scope.root(), path, symbol, GraphQueries.DELETED, firstLine, lastLine, null, null, null);
    }

    private void addWhole(StoredFile file) {
        added.add(GraphTarget.ofFile(scope, file.id()));
    }

    private Optional<StoredFile> indexed(String path) {
        return scope.catalog().file(path).filter(file -> file.chunks() > 0 && scope.contains(path));
    }
}
