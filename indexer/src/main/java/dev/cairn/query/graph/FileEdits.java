package dev.cairn.query.graph;

import com.google.common.base.CharMatcher;
import dev.cairn.api.Contract;
import dev.cairn.api.Review;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.format.Passage;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jgit.patch.HunkHeader;
import org.jspecify.annotations.Nullable;

/** Which of one file's passages its hunks have changed, and how. */
final class FileEdits {
    /** Their declaration holds their value, which is no promise to their users. */
    private static final Set<String> VALUES = Set.of("constant", "variable");

    private static final int MAX_CALL_LINES = 30;

    /** @param before the earlier signature, if that is what changed */
    record Edit(Chunk chunk, Review.Kind kind, @Nullable String before) {}

    private final CatalogReader catalog;
    private final StoredFile file;
    private final List<? extends HunkHeader> hunks;
    private final List<Chunk> now;
    private final List<Passage> before;
    private final Set<Chunk> edited = new LinkedHashSet<>();
    private final Set<Passage> removed = new LinkedHashSet<>();

    /** @param before the earlier text's passages; none if they are not known */
    FileEdits(CatalogReader catalog, StoredFile file, List<? extends HunkHeader> hunks, List<Passage> before) {
        this.catalog = catalog;
        this.file = file;
        this.hunks = hunks;
        this.before = before;
        this.now = catalog.chunks(file.id());
        for (HunkHeader hunk : hunks) {
            boolean onlyDeletesFromUnknownPlace = hunk.getNewLineCount() == 0 && before.isEmpty();
            now.stream()
                    .filter(chunk -> touches(
                            chunk.passage(),
                            hunk.getNewStartLine(),
                            onlyDeletesFromUnknownPlace ? 1 : hunk.getNewLineCount()))
                    .forEach(chunk -> edited.add(GraphTarget.head(catalog, chunk)));
            before.stream()
                    .filter(old -> touches(
                            old,
                            hunk.getOldImage().getStartLine(),
                            hunk.getOldImage().getLineCount()))
                    .forEach(this::removeLinesFrom);
        }
    }

    List<Edit> edits() {
        return edited.stream().map(this::classify).toList();
    }

    Set<Passage> removed() {
        return removed;
    }

    /** Whether a hunk lies in the call that starts on a line, as far as its brackets tell where that ends. */
    boolean changesCallAt(int line) {
        Lines text = catalog.lines(file.id());
        int last = line;
        for (int open = depth(text.line(line)); open > 0 && last < Math.min(text.count(), line + MAX_CALL_LINES); ) {
            open += depth(text.line(++last));
        }
        int end = last;
        // A hunk that only deletes starts at the line before the gap.
        return hunks.stream()
                .anyMatch(hunk -> hunk.getNewLineCount() == 0
                        ? line <= hunk.getNewStartLine() && hunk.getNewStartLine() < end
                        : hunk.getNewStartLine() <= end && line < hunk.getNewStartLine() + hunk.getNewLineCount());
    }

    private static int depth(String line) {
        return CharMatcher.is('(').countIn(line) - CharMatcher.is(')').countIn(line);
    }

    private Edit classify(Chunk chunk) {
        Passage passage = chunk.passage();
        if (passage.contract() == null || before.isEmpty()) {
            return new Edit(chunk, Review.Kind.BODY, null);
        }
        List<Passage> namesakes = before.stream()
                .filter(old -> isNamesake(old, passage) && old.contract() != null)
                .toList();
        if (namesakes.stream().anyMatch(old -> signature(old).equals(signature(passage)))
                || (!namesakes.isEmpty() && VALUES.contains(passage.kind()))) {
            return new Edit(chunk, Review.Kind.BODY, null);
        }
        return namesakes.stream()
                .filter(old -> !remains(old))
                .min(Comparator.comparingInt(old -> Math.abs(old.startLine() - passage.startLine())))
                .map(old -> new Edit(
                        chunk,
                        Review.Kind.SIGNATURE,
                        Objects.requireNonNull(old.contract()).signature()))
                .orElse(new Edit(chunk, Review.Kind.ADDED, null));
    }

    private boolean remains(Passage old) {
        return now.stream()
                .map(Chunk::passage)
                .anyMatch(passage ->
                        isNamesake(passage, old) && signature(passage).equals(signature(old)));
    }

    /** It counts as edited if it, or what it has become, still exists, and else as removed. */
    private void removeLinesFrom(Passage old) {
        Optional<Chunk> successor = now.stream()
                .filter(chunk -> isNamesake(chunk.passage(), old))
                .filter(chunk -> old.contract() == null
                        || signature(chunk.passage()).equals(signature(old))
                        || before.stream()
                                .noneMatch(other -> isNamesake(other, old)
                                        && signature(other).equals(signature(chunk.passage()))))
                .min(Comparator.<Chunk, Boolean>comparing(
                                chunk -> !chunk.passage().overload().equals(old.overload()))
                        .thenComparingInt(chunk -> Math.abs(chunk.passage().startLine() - old.startLine())));
        if (successor.isPresent()) {
            edited.add(successor.get());
        } else if (old.contract() != null) {
            removed.add(old);
        }
    }

    private static boolean isNamesake(Passage passage, Passage other) {
        return !passage.continuation() && passage.symbol().equals(other.symbol());
    }

    /** Without what a formatter may change. */
    private static String signature(Passage passage) {
        Contract contract = passage.contract();
        return contract == null
                ? ""
                : contract.signature()
                        .replaceAll("\\s+", "")
                        .replaceAll(",([)}\\]>])", "$1")
                        .replace('\'', '"');
    }

    private static boolean touches(Passage passage, int first, int count) {
        return count > 0 && passage.startLine() < first + count && passage.endLine() >= first;
    }
}
