package dev.cairn.query.graph;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ContentKind;
import dev.cairn.api.Place;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.format.Extraction;
import dev.cairn.format.Passage;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import dev.cairn.source.git.GitChanges;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jgit.diff.DiffEntry;
import org.eclipse.jgit.patch.FileHeader;
import org.eclipse.jgit.patch.HunkHeader;
import org.jspecify.annotations.Nullable;

/** Turns what git says has changed in one folder into chunks, and into the symbols and files that are gone. */
final class UncommittedChanges {
    /** Beyond so many files, only the text as it is now is read. */
    private static final int MAX_OLD_FILES = 300;

    /** One file's differences, in the repository that tracks it. */
    private record Difference(GitChanges git, FileHeader header) {}

    private final FolderScope scope;
    private final Cancellation cancellation;
    private final BiFunction<String, Lines, Extraction> extractor;
    private final Set<Chunk> edited = new LinkedHashSet<>();
    private final List<GraphTarget> added = new ArrayList<>();
    private final Set<Place> removed = new LinkedHashSet<>();
    private int oldFilesRead;

    UncommittedChanges(FolderScope scope, BiFunction<String, Lines, Extraction> extractor, Cancellation cancellation) {
        this.scope = scope;
        this.cancellation = cancellation;
        this.extractor = extractor;
    }

    Impact.Change read(GitChanges git) {
        collect(git, "");
        List<Place> targets = new ArrayList<>(removed);
        edited.forEach(chunk -> targets.add(Places.of(scope, chunk)));
        Set<Long> chunks = GraphTarget.ids(edited);
        for (GraphTarget file : added) {
            targets.addAll(file.places());
            chunks.addAll(GraphTarget.ids(file.chunks()));
        }
        return new Impact.Change(targets, chunks, new DanglingMentions(scope, removed).find(cancellation), List.of());
    }

    /** The passages that {@link #read} found changed. */
    List<GraphTarget> edited() {
        return edited.stream()
                .map(chunk -> new GraphTarget(scope, List.of(chunk), false))
                .toList();
    }

    /** {@code prefix} leads from the scope's root to where git runs. Submodules and nested repositories are asked in turn. */
    private void collect(GitChanges git, String prefix) {
        git.differences().forEach(header -> compare(new Difference(git, header), prefix));
        List<String> untracked = git.untracked();
        untracked.forEach(path -> indexed(prefix + path).ifPresent(this::addWhole));
        // Git lists a nested repository as an untracked folder.
        Stream.concat(git.submodules().stream(), untracked.stream().filter(path -> path.endsWith("/")))
                .map(path -> prefix + path.replaceFirst("/$", ""))
                .filter(path -> Files.exists(scope.root().resolve(path).resolve(".git"))
                        && scope.catalog().filesWithin(path).stream().anyMatch(StoredFile::isIndexed))
                .forEach(path -> {
                    GitChanges nested = new GitChanges(scope.root().resolve(path), cancellation);
                    if (nested.refusal().isEmpty()) {
                        collect(nested, path + "/");
                    }
                });
    }

    private void compare(Difference difference, String prefix) {
        FileHeader diff = difference.header();
        if (diff.getChangeType() == DiffEntry.ChangeType.DELETE) {
            delete(prefix + diff.getOldPath(), difference);
            return;
        }
        indexed(prefix + diff.getNewPath()).ifPresent(file -> {
            if (diff.getChangeType() == DiffEntry.ChangeType.ADD
                    || diff.getPatchType() != FileHeader.PatchType.UNIFIED) {
                addWhole(file);
            } else {
                edit(file, difference);
            }
        });
    }

    private void delete(String path, Difference diff) {
        if (scope.contains(path) && !scope.tree().excludes(path)) {
            List<Passage> before = passagesBefore(path, diff);
            int lines = before.stream().mapToInt(Passage::extentEndLine).max().orElse(1);
            removed.add(deleted(path, null, 1, lines));
            before.stream()
                    .filter(passage -> passage.contract() != null)
                    .forEach(old -> removed.add(deleted(path, old.symbol(), old.startLine(), old.extentEndLine())));
        }
    }

    private void edit(StoredFile file, Difference difference) {
        FileHeader diff = difference.header();
        List<Chunk> now = scope.catalog().chunks(file.id());
        List<Passage> passages = now.stream().map(Chunk::passage).toList();
        boolean lostLines =
                diff.getHunks().stream().anyMatch(hunk -> hunk.getOldImage().getLineCount() > 0);
        List<Passage> before =
                lostLines && file.kind() == ContentKind.CODE ? passagesBefore(file.path(), difference) : List.of();
        for (HunkHeader hunk : diff.getHunks()) {
            boolean onlyDeletesFromUnknownPlace = hunk.getNewLineCount() == 0 && before.isEmpty();
            touched(passages, hunk.getNewStartLine(), onlyDeletesFromUnknownPlace ? 1 : hunk.getNewLineCount())
                    .forEach(index -> edited.add(GraphTarget.head(scope.catalog(), now.get(index))));
            touched(
                            before,
                            hunk.getOldImage().getStartLine(),
                            hunk.getOldImage().getLineCount())
                    .forEach(index -> removeLinesFrom(file, before.get(index), now));
        }
    }

    /** The passage counts as edited if it or an overload still exists, and else as removed. */
    private void removeLinesFrom(StoredFile file, Passage old, List<Chunk> now) {
        List<Chunk> namesakes = now.stream()
                .filter(chunk -> !chunk.passage().continuation()
                        && chunk.passage().symbol().equals(old.symbol()))
                .toList();
        if (namesakes.isEmpty() && old.contract() != null) {
            removed.add(deleted(file.path(), old.symbol(), old.startLine(), old.extentEndLine()));
        }
        namesakes.stream()
                .min(Comparator.<Chunk, Boolean>comparing(
                                chunk -> !chunk.passage().overload().equals(old.overload()))
                        .thenComparingInt(chunk -> Math.abs(chunk.passage().startLine() - old.startLine())))
                .ifPresent(edited::add);
    }

    /** The indexes of the passages whose own lines overlap a range. */
    private static IntStream touched(List<Passage> passages, int first, int count) {
        return IntStream.range(0, count == 0 ? 0 : passages.size())
                .filter(index -> passages.get(index).startLine() < first + count
                        && passages.get(index).endLine() >= first);
    }

    private List<Passage> passagesBefore(String path, Difference difference) {
        FileHeader diff = difference.header();
        if (diff.getPatchType() != FileHeader.PatchType.UNIFIED
                || diff.getHunks().isEmpty()
                || ++oldFilesRead > MAX_OLD_FILES) {
            return List.of();
        }
        return difference
                .git()
                .before(diff)
                .map(text -> extractor.apply(path, new Lines(text)).passages())
                .orElse(List.of());
    }

    /** Without its signature, which was never masked. */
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
