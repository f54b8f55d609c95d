package dev.cairn.projection.vectors;

import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.Position;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Hashes;
import dev.cairn.model.embed.Embedder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * One step's work: the difference between the catalog and the table for the next few files.
 *
 * @param finished the files that will agree with the catalog afterwards; a huge one takes several slices
 * @param removed the rows that are gone or about to be replaced
 * @param stillRefused the hashes of texts that are unchanged since the model refused them
 * @param chunksLeft in the pending files that are not finished
 */
record Slice(
        List<StoredFile> finished,
        List<Long> removed,
        List<Wanted> wanted,
        Set<Long> stillRefused,
        Position reached,
        long chunksLeft) {
    private static final int MAX_FILES = 512;

    /** A chunk that needs a vector. */
    record Wanted(long chunkId, String text, long hash, String path, int line) {}

    /**
     * Takes the first of the waiting files until they have {@code size} chunks.
     *
     * @param reached where the table stands once some are finished
     */
    static Slice plan(
            CatalogReader reader,
            Checkpoint from,
            List<StoredFile> waiting,
            Function<List<StoredFile>, Position> reached,
            Function<List<Integer>, Map<Long, Long>> storedTexts,
            Embedder model,
            int size) {
        List<StoredFile> files = new ArrayList<>();
        for (long chunks = 0; files.size() < Math.min(waiting.size(), MAX_FILES) && chunks < size; ) {
            StoredFile file = waiting.get(files.size());
            files.add(file);
            chunks += file.chunks();
        }
        List<Integer> ids = files.stream().map(StoredFile::id).toList();
        Map<Long, Long> stale = new HashMap<>(ids.isEmpty() ? Map.of() : storedTexts.apply(ids));
        List<Wanted> wanted = new ArrayList<>();
        Set<Long> refused = new HashSet<>();
        for (StoredFile file : files) {
            for (Wanted chunk : textsOf(reader, file, model)) {
                if (from.hasRefused(chunk)) {
                    refused.add(chunk.hash());
                } else if (!stale.remove(chunk.chunkId(), chunk.hash())) {
                    wanted.add(chunk);
                }
            }
        }
        if (wanted.size() > 2 * size) {
            // Only the last file can be so large. Its old vectors serve until a later slice replaces them.
            List<Wanted> later = wanted.subList(2 * size, wanted.size());
            later.forEach(chunk -> stale.remove(chunk.chunkId()));
            later.clear();
            files.remove(files.size() - 1);
        }
        long left = waiting.stream()
                .skip(files.size())
                .mapToLong(StoredFile::chunks)
                .sum();
        return new Slice(files, List.copyOf(stale.keySet()), wanted, refused, reached.apply(files), left);
    }

    static List<Wanted> textsOf(CatalogReader reader, StoredFile file, Embedder model) {
        List<Chunk> chunks = reader.chunks(file.id());
        List<String> all = EmbeddedText.ofAll(file, chunks, reader.lines(file.id()), model);
        List<Wanted> texts = new ArrayList<>();
        for (Chunk chunk : chunks) {
            String text = all.get(chunk.ordinal());
            int line = chunk.passage().startLine();
            if (!text.isBlank()) {
                texts.add(new Wanted(chunk.id(), text, Hashes.key(text), file.path(), line));
            }
        }
        return texts;
    }

    long chunksFinished() {
        return finished.stream().mapToLong(StoredFile::chunks).sum();
    }
}
