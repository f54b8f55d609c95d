package dev.cairn.graph;

import dev.cairn.api.Place;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.Places;
import dev.cairn.catalog.Scope;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Cancellation;
import dev.cairn.core.Lines;
import dev.cairn.extract.ContentKind;
import dev.cairn.extract.Extraction;
import dev.cairn.extract.Passage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.eclipse.jgit.diff.DiffEntry;
import org.eclipse.jgit.patch.FileHeader;
import org.eclipse.jgit.patch.HunkHeader;

/** Turns what git says has changed in one folder into chunks, and into the symbols and files that are gone. */
final class UncommittedChanges {
    /** Beyond so many files, only the text as it is now is read. */
    private static final int MOST_OLD_FILES = 300;

    private final Scope scope;
    private final Git git;
    private final BiFunction<String, Lines, Extraction> extractor;
    private final Set<Chunk> edited = new LinkedHashSet<>();
    private final List<Target> added = new ArrayList<>();
    private final Set<Place> removed = new LinkedHashSet<>();
    private int oldFilesRead;

    UncommittedChanges(Scope scope, Git git, BiFunction<String, Lines, Extraction> extractor) {
        this.scope = scope;
        this.git = git;
        this.extractor = extractor;
    }

    Impact.Change read(Cancellation cancellation) {
        git.differences().forEach(this::compare);
        git.untracked().forEach(path -> indexed(path).ifPresent(this::addWhole));
        List<Place> targets = new ArrayList<>(removed);
        edited.forEach(chunk -> targets.add(Places.of(scope, chunk)));
        Set<Long> chunks = Target.ids(edited);
        for (Target file : added) {
            targets.addAll(file.places());
            chunks.addAll(Target.ids(file.chunks()));
        }
        return new Impact.Change(targets, chunks, new Orphans(scope, removed).find(cancellation));
    }

    private void compare(FileHeader diff) {
        if (diff.getChangeType() == DiffEntry.ChangeType.DELETE) {
            delete(diff);
            return;
        }
        indexed(diff.getNewPath()).ifPresent(file -> {
            if (diff.getChangeType() == DiffEntry.ChangeType.ADD
                    || diff.getPatchType() != FileHeader.PatchType.UNIFIED) {
                addWhole(file);
            } else {
                edit(file, diff);
            }
        });
    }

    private void delete(FileHeader diff) {
        String path = diff.getOldPath();
        if (scope.contains(path)) {
            List<Passage> before = passagesBefore(path, diff);
            int lines = before.stream().mapToInt(Passage::extentEndLine).max().orElse(1);
            removed.add(new Place("", scope.root(), path, null, GraphQueries.DELETED, 1, lines, null, null, null));
            before.stream()
                    .filter(passage -> passage.contract() != null)
                    .forEach(passage -> removed.add(deleted(path, passage)));
        }
    }

    private void edit(StoredFile file, FileHeader diff) {
        List<Chunk> now = scope.catalog().chunks(file.id());
        List<Passage> passages = now.stream().map(Chunk::passage).toList();
        boolean lostLines =
                diff.getHunks().stream().anyMatch(hunk -> hunk.getOldImage().getLineCount() > 0);
        List<Passage> before =
                lostLines && file.kind() == ContentKind.CODE ? passagesBefore(file.path(), diff) : List.of();
        for (HunkHeader hunk : diff.getHunks()) {
            boolean onlyDeletesFromUnknownPlace = hunk.getNewLineCount() == 0 && before.isEmpty();
            touched(passages, hunk.getNewStartLine(), onlyDeletesFromUnknownPlace ? 1 : hunk.getNewLineCount())
                    .forEach(index -> edited.add(Target.head(scope.catalog(), now.get(index))));
            touched(
                            before,
                            hunk.getOldImage().getStartLine(),
                            hunk.getOldImage().getLineCount())
                    .forEach(index -> lose(file, before.get(index), now));
        }
    }

    /** Lines left a passage: it is edited if it, or an overload, is still there. */
    private void lose(StoredFile file, Passage old, List<Chunk> now) {
        List<Chunk> namesakes = now.stream()
                .filter(chunk -> !chunk.passage().continuation()
                        && chunk.passage().symbol().equals(old.symbol()))
                .toList();
        if (namesakes.isEmpty() && old.contract() != null) {
            removed.add(deleted(file.path(), old));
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

    private List<Passage> passagesBefore(String path, FileHeader diff) {
        if (diff.getPatchType() != FileHeader.PatchType.UNIFIED
                || diff.getHunks().isEmpty()
                || ++oldFilesRead > MOST_OLD_FILES) {
            return List.of();
        }
        return git.before(diff)
                .map(text -> extractor.apply(path, new Lines(text)).passages())
                .orElse(List.of());
    }

    /** Without its signature, which was never masked. */
    private Place deleted(String path, Passage old) {
        return new Place(
                "",
                scope.root(),
                path,
                old.symbol(),
                GraphQueries.DELETED,
                old.startLine(),
                old.extentEndLine(),
                null,
                null,
                null);
    }

    private void addWhole(StoredFile file) {
        added.add(Target.ofFile(scope, file.id()));
    }

    private Optional<StoredFile> indexed(String path) {
        return scope.catalog().file(path).filter(file -> file.chunks() > 0 && scope.contains(path));
    }
}
