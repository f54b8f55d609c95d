package dev.cairn.projection.vectors;

import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Position;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.TestPaths;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The order in which pending files get their vectors: what changed while others waited, then the most used code, and
 * tests last. A checkpoint only passes files in the order of their changes, so those that are done ahead of it are
 * remembered here. If that is forgotten, they are compared with the table again, and not embedded again.
 */
final class EmbeddingOrder {
    /** Of references. Counting further would cost more than it tells. */
    private static final int MOST_USES = 1_000;

    /** By the sequence number of a file's change. */
    private final Map<Long, Integer> priorities = new HashMap<>();

    private final Set<Long> done = new HashSet<>();
    private @Nullable Checkpoint expected;
    private long firstSeen;

    /**
     * The files that still need a look, the most urgent first.
     *
     * @param slice how many chunks the next step takes
     */
    @SuppressWarnings("ReferenceEquality")
    List<StoredFile> arrange(Checkpoint stored, List<StoredFile> pending, CatalogReader reader, int slice) {
        if (stored != expected) {
            forget();
            expected = stored;
        }
        if (priorities.isEmpty()) {
            firstSeen = reader.position().sequence();
        }
        List<StoredFile> waiting =
                pending.stream().filter(file -> !done.contains(file.sequence())).toList();
        if (waiting.stream().mapToLong(StoredFile::chunks).sum() <= slice) {
            return waiting;
        }
        waiting.forEach(file -> priorities.computeIfAbsent(file.sequence(), unused -> priorityOf(file, reader)));
        return waiting.stream()
                .sorted(Comparator.comparingInt(file -> -priorities.getOrDefault(file.sequence(), 0)))
                .toList();
    }

    /** How far the table follows the catalog once some more of the pending files are finished. */
    Position reached(Position from, List<StoredFile> pending, List<StoredFile> finished, Position latest) {
        Set<Long> now = finished.stream().map(StoredFile::sequence).collect(Collectors.toSet());
        Position reached = from;
        for (StoredFile file : pending) {
            if (!done.contains(file.sequence()) && !now.contains(file.sequence())) {
                return reached;
            }
            reached = new Position(latest.catalog(), file.sequence());
        }
        return latest;
    }

    /** Once a slice is durable. */
    void written(Slice slice, Checkpoint checkpoint) {
        expected = checkpoint;
        slice.finished().forEach(file -> done.add(file.sequence()));
        if (slice.chunksLeft() == 0
                && done.stream()
                        .allMatch(sequence -> sequence <= checkpoint.position().sequence())) {
            forget();
        }
    }

    private void forget() {
        done.clear();
        priorities.clear();
    }

    private int priorityOf(StoredFile file, CatalogReader reader) {
        if (!file.isIndexed() || file.sequence() > firstSeen) {
            return Integer.MAX_VALUE;
        }
        return TestPaths.isTest(file.path()) || file.generated()
                ? -1
                : reader.countEdgesInto(ChunkIds.first(file.id()), ChunkIds.last(file.id()), MOST_USES);
    }
}
