package dev.cairn.projection.vectors;

import dev.cairn.api.Problem;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Position;
import dev.cairn.catalog.StoredFile;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How far a table has followed its catalog.
 *
 * @param replayFrom the catalog's sequence when the table last began again from its first file. Tombstones that were
 *     purged before then do not concern the table.
 * @param refusals the chunks that the model will not embed
 */
record Checkpoint(int textVersion, Position position, long replayFrom, List<Refusal> refusals) {
    static final Checkpoint NONE = new Checkpoint(EmbeddedText.VERSION, Position.NOWHERE, 0, List.of());

    record Refusal(long chunkId, long text, Problem problem) {}

    static Checkpoint startOf(Position catalog) {
        return new Checkpoint(EmbeddedText.VERSION, new Position(catalog.catalog(), 0), catalog.sequence(), List.of());
    }

    boolean isAt(Position catalog) {
        return textVersion == EmbeddedText.VERSION && position.equals(catalog);
    }

    /** Goes back to the first file if texts are now made another way. The old vectors serve until they are replaced. */
    Checkpoint forCurrentTexts() {
        return textVersion == EmbeddedText.VERSION
                ? this
                : new Checkpoint(EmbeddedText.VERSION, new Position(position.catalog(), 0), seen(), List.of());
    }

    /** For another folder. Refusals name this one's files, so if there are any, all files are looked at again. */
    Checkpoint withoutRefusals() {
        return refusals.isEmpty()
                ? this
                : new Checkpoint(textVersion, new Position(position.catalog(), 0), seen(), List.of());
    }

    /** The files to look at again, in order; empty if the table cannot catch up and must be dropped. */
    Optional<List<StoredFile>> pending(CatalogReader reader) {
        CatalogReader.Changes changes = reader.changesSince(position);
        if (changes.fromScratch()
                && reader.changesSince(new Position(position.catalog(), seen())).fromScratch()) {
            return Optional.empty();
        }
        return Optional.of(changes.files().stream()
                .filter(file -> file.sequence() > position.sequence())
                .toList());
    }

    /** Such a chunk is tried again once its text changes. */
    boolean hasRefused(Slice.Wanted chunk) {
        return refusals.stream()
                .anyMatch(refusal -> refusal.chunkId() == chunk.chunkId() && refusal.text() == chunk.hash());
    }

    /** Where the table stands once a slice is written. */
    Checkpoint after(Slice slice, List<Refusal> fresh) {
        Set<Integer> finished = slice.finished().stream().map(StoredFile::id).collect(Collectors.toSet());
        Stream<Refusal> kept = refusals.stream()
                .filter(refusal -> !finished.contains(ChunkIds.fileOf(refusal.chunkId()))
                        || slice.stillRefused().contains(refusal.text()));
        List<Refusal> all = Stream.concat(kept, fresh.stream()).toList();
        return new Checkpoint(textVersion, slice.reached(), replayFrom, all);
    }

    private long seen() {
        return Math.max(replayFrom, position.sequence());
    }
}
