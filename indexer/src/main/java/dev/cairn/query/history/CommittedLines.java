package dev.cairn.query.history;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ContentKind;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Hashes;
import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.Extraction;
import dev.cairn.format.Passage;
import dev.cairn.source.git.GitChanges;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jgit.diff.DiffEntry;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.patch.FileHeader;
import org.jspecify.annotations.Nullable;

/**
 * A file of the working tree as HEAD has it, since git traces lines only from a commit.
 *
 * @param path from the top of the repository
 */
record CommittedLines(HistoryScope scope, StoredFile file, String path, byte[] bytes) {
    private static final int MAX_DELETED_FILES = 200;

    /** Empty if it was never committed, under this name or another. */
    static Optional<CommittedLines> of(HistoryScope scope, StoredFile file, Cancellation cancellation) {
        String path = scope.rules().fromTop(file.path());
        return read(scope, file, List.of(path)).findFirst().or(() -> renamed(scope, file, path, cancellation));
    }

    boolean isEdited() {
        return !file.binary() && !Hashes.content(Texts.decode(bytes)).equals(file.hash());
    }

    /** Whether git and the catalog mean the same by a line's number. */
    boolean hasLines() {
        long breaks =
                IntStream.range(0, bytes.length).filter(at -> bytes[at] == '\n').count();
        return !file.binary()
                && file.kind() != ContentKind.MEDIA
                && Texts.decode(bytes).chars().filter(each -> each == '\n').count() == breaks;
    }

    /**
     * Where some of today's lines are in HEAD; empty if all are new.
     *
     * @param symbol the passage that has exactly those lines, if one does
     */
    Optional<LineRange> locate(
            int first, int last, @Nullable Passage symbol, BiFunction<String, Lines, Extraction> extractor) {
        String head = scope.git().checkout().requireHead();
        if (!isEdited()) {
            return Optional.of(new LineRange(head, path, first, last));
        }
        Lines old = OldText.of(file.path(), bytes);
        List<Edit> edits = OldText.edits(old, scope.folder().catalog().lines(file.id()));
        int start = inOld(edits, first - 1, false) + 1;
        int end = Math.min(inOld(edits, last - 1, true) + 1, old.count());
        Stream<Passage> namesakes = symbol == null || symbol.contract() == null
                ? Stream.empty()
                : extractor.apply(file.path(), old).passages().stream()
                        .filter(passage ->
                                !passage.continuation() && passage.symbol().equals(symbol.symbol()))
                        .filter(passage -> passage.overload().equals(symbol.overload())
                                || (passage.startLine() <= end && start <= passage.extentEndLine()));
        return namesakes
                .min(Comparator.comparingInt(passage -> Math.abs(passage.startLine() - start)))
                .map(passage -> new LineRange(head, path, passage.startLine(), passage.extentEndLine()))
                .or(() -> start <= end ? Optional.of(new LineRange(head, path, start, end)) : Optional.empty());
    }

    /** Counted from 0. A changed line stands for the first, or the last, of those that it replaced. */
    private static int inOld(List<Edit> edits, int line, boolean isEnd) {
        int shift = 0;
        for (Edit edit : edits) {
            if (line < edit.getBeginB()) {
                break;
            }
            if (line < edit.getEndB()) {
                return isEnd ? edit.getEndA() - 1 : edit.getBeginA();
            }
            shift = edit.getEndA() - edit.getEndB();
        }
        return line + shift;
    }

    /** Git sees a rename once it is staged. Before that, only the same content shows it. */
    private static Optional<CommittedLines> renamed(
            HistoryScope scope, StoredFile file, String path, Cancellation cancellation) {
        List<? extends FileHeader> changes =
                new GitChanges(scope.git().checkout().repository().top(), cancellation).differences("HEAD");
        List<String> staged = changes.stream()
                .filter(change -> change.getChangeType() == DiffEntry.ChangeType.RENAME
                        && change.getNewPath().equals(path))
                .map(FileHeader::getOldPath)
                .toList();
        List<String> deleted = changes.stream()
                .filter(change -> change.getChangeType() == DiffEntry.ChangeType.DELETE)
                .map(FileHeader::getOldPath)
                .limit(MAX_DELETED_FILES)
                .toList();
        return read(scope, file, staged)
                .findFirst()
                .or(() -> read(scope, file, deleted)
                        .filter(old -> !file.binary() && !old.isEdited())
                        .findFirst());
    }

    private static Stream<CommittedLines> read(HistoryScope scope, StoredFile file, List<String> paths) {
        String head = scope.git().checkout().requireHead() + ":";
        Map<String, byte[]> found = scope.git()
                .files(paths.stream()
                        .filter(path -> !scope.rules().isExcluded(path))
                        .map(head::concat)
                        .toList());
        return paths.stream()
                .flatMap(path -> Stream.ofNullable(found.get(head + path))
                        .map(bytes -> new CommittedLines(scope, file, path, bytes)));
    }
}
