package dev.cairn.projection.vectors;

import dev.cairn.catalog.Catalog;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.model.embed.Embedder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Compares a table with its catalog, row by row. */
final class TableAudit {
    private static final int SHOWN = 20;

    private TableAudit() {}

    static List<String> run(Catalog catalog, VectorStore store, Embedder model) {
        Optional<String> damage = store.damage();
        if (damage.isPresent()) {
            return List.of("the table of vectors cannot be read: " + damage.get());
        }
        // In this order, whatever is written meanwhile belongs to a file that counts as pending.
        Checkpoint checkpoint = store.checkpoint().forCurrentTexts();
        Map<Long, Long> rows = new HashMap<>();
        store.read(table -> table.warmUp().texts(null))
                .orElse(Map.of())
                .forEach((id, text) -> rows.put(catalog.idMask().chunk(id), text));
        return catalog.query(reader -> checkpoint
                .pending(reader)
                .map(pending -> compare(reader, checkpoint, pending, rows, model))
                .orElse(List.of()));
    }

    private static List<String> compare(
            CatalogReader reader,
            Checkpoint checkpoint,
            List<StoredFile> pending,
            Map<Long, Long> rows,
            Embedder model) {
        Set<Integer> waiting = pending.stream().map(StoredFile::id).collect(Collectors.toSet());
        List<String> found = new ArrayList<>();
        for (StoredFile file : reader.indexedFiles()) {
            if (waiting.contains(file.id())) {
                continue;
            }
            for (Slice.Wanted chunk : Slice.textsOf(reader, file, model)) {
                Long stored = rows.remove(chunk.chunkId());
                boolean agrees = stored == null ? checkpoint.hasRefused(chunk) : stored == chunk.hash();
                if (!agrees && found.size() < SHOWN) {
                    String fault = stored == null ? "no vector" : "the vector of another text";
                    found.add("%s:%d has %s".formatted(chunk.path(), chunk.line(), fault));
                }
            }
        }
        long orphans = rows.keySet().stream()
                .filter(id -> !waiting.contains(ChunkIds.fileOf(id)))
                .count();
        if (orphans > 0) {
            found.add("%d vectors belong to no chunk".formatted(orphans));
        }
        return found;
    }
}
