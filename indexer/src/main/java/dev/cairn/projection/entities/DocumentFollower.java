package dev.cairn.projection.entities;

import dev.cairn.api.ContentKind;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Database;
import dev.cairn.core.Hashes;
import dev.cairn.core.Lines;
import dev.cairn.format.document.DocumentEntities;
import java.util.List;

/** Writes what one changed file's markup says into the entity tables. */
final class DocumentFollower {
    private static final int NAME_CHARS = 120;
    private static final double DEFINED = 0.7;
    private static final double MENTIONED = 0.3;

    /** A shorter passage is a heading or a caption, and not worth a model's time. */
    private static final int MIN_CHARS = 80;

    private DocumentFollower() {}

    static void apply(Database database, CatalogReader catalog, StoredFile file) {
        long first = ChunkIds.first(file.id());
        long last = ChunkIds.last(file.id());
        database.update("DELETE FROM passages WHERE chunk BETWEEN ? AND ?", first, last);
        database.update("DELETE FROM named WHERE chunk BETWEEN ? AND ?", first, last);
        if (!file.isIndexed() || file.kind() != ContentKind.DOCS) {
            return;
        }
        List<Chunk> chunks = catalog.chunks(file.id());
        Lines lines = catalog.lines(file.id());
        for (Chunk chunk : chunks) {
            String text = text(lines, chunk);
            if (text.length() >= MIN_CHARS) {
                database.update("INSERT INTO passages VALUES (?, ?, ?)", chunk.id(), Hashes.key(text), file.language());
            }
        }
        for (DocumentEntities.Entity entity : DocumentEntities.of(
                catalog.facts(file.id()), chunks.stream().map(Chunk::passage).toList())) {
            database.update(
                    "INSERT OR IGNORE INTO named VALUES (?, ?, ?, ?, ?, ?)",
                    chunks.get(entity.passage()).id(),
                    EntityNames.id(entity.name()),
                    EntityNames.oneLine(entity.name(), NAME_CHARS),
                    entity.category(),
                    entity.defined() ? DEFINED : MENTIONED,
                    entity.defined());
        }
    }

    static String text(Lines lines, Chunk chunk) {
        return lines.slice(chunk.passage().startLine(), chunk.passage().endLine())
                .strip();
    }
}
