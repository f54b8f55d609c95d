package dev.cairn.catalog;

import dev.cairn.format.Passage;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A stored passage.
 *
 * @param ordinal its index among its file's passages, which {@link Passage#parent} refers to
 */
public record Chunk(long id, int ordinal, Passage passage) {
    /** The names of the symbols directly in each of a file's chunks, by its ordinal; under -1, the top-level ones. */
    public static Map<Integer, String> memberNames(List<Chunk> chunks) {
        return chunks.stream()
                .map(Chunk::passage)
                .filter(passage -> passage.contract() != null)
                .collect(Collectors.groupingBy(
                        Passage::parent, Collectors.mapping(Passage::name, Collectors.joining(" "))));
    }

    public int fileId() {
        return ChunkIds.fileOf(id);
    }
}
