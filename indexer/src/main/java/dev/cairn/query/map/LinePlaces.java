package dev.cairn.query.map;

import dev.cairn.api.Place;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes places of what is found in a file's text. */
final class LinePlaces {
    private LinePlaces() {}

    /** The symbol that holds an offset, or else its line. */
    static Optional<Place> symbolAt(FolderScope scope, StoredFile file, int offset) {
        return Places.innermost(
                        scope.catalog().chunks(file.id()),
                        scope.catalog().lines(file.id()).lineAt(offset))
                .filter(chunk -> chunk.passage().contract() != null)
                .map(chunk -> Places.of(scope, chunk))
                .or(() -> at(scope, file, offset, null, "code"));
    }

    /** The line of an offset, under the id of the chunk that holds it. */
    static Optional<Place> at(FolderScope scope, StoredFile file, int offset, @Nullable String name, String kind) {
        int line = scope.catalog().lines(file.id()).lineAt(offset);
        return Places.innermost(scope.catalog().chunks(file.id()), line)
                .map(Chunk::id)
                .map(id -> new Place(
                        ChunkIds.format(id), scope.root(), file.path(), name, kind, line, line, null, null, null));
    }
}
