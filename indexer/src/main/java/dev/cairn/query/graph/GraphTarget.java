package dev.cairn.query.graph;

import dev.cairn.api.Place;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.StoredFile;
import dev.cairn.format.Passage;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a target argument means.
 *
 * @param chunks of one file, or of a C header and its source; none is a continuation
 * @param wholeFile whether the argument named the file itself
 */
public record GraphTarget(FolderScope scope, List<Chunk> chunks, boolean wholeFile) {
    static GraphTarget ofFile(FolderScope scope, int fileId) {
        return new GraphTarget(
                scope,
                scope.catalog().chunks(fileId).stream()
                        .filter(chunk -> !chunk.passage().continuation())
                        .toList(),
                true);
    }

    /** The chunk itself, or the one that it continues. */
    static Chunk head(CatalogReader catalog, Chunk chunk) {
        Chunk head = chunk;
        while (head.passage().continuation() && head.passage().parent() >= 0) {
            head = catalog.chunks(head.fileId()).get(head.passage().parent());
        }
        return head;
    }

    static Set<Long> ids(Collection<Chunk> chunks) {
        return chunks.stream().map(Chunk::id).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** With all that is nested in it, and the methods that some languages declare beside their type. */
    List<Chunk> withMembers() {
        if (wholeFile) {
            return chunks;
        }
        Set<Long> inside = ids(chunks);
        String prefix = chunks.get(0).passage().symbol() + ".";
        boolean isType = chunks.get(0).passage().contract() != null
                && !isCallable(chunks.get(0).passage());
        List<Chunk> found = new ArrayList<>();
        for (int fileId : chunks.stream().map(Chunk::fileId).distinct().toList()) {
            List<Chunk> all = scope.catalog().chunks(fileId);
            for (Chunk chunk : all) {
                Passage passage = chunk.passage();
                boolean member = (passage.parent() >= 0
                                && inside.contains(all.get(passage.parent()).id()))
                        || (isType && passage.symbol().startsWith(prefix));
                if (!passage.continuation() && (member || inside.contains(chunk.id()))) {
                    inside.add(chunk.id());
                    found.add(chunk);
                }
            }
        }
        return found;
    }

    /** What a call or a use of the target names: a class is called through its constructors. */
    List<Chunk> withConstructors() {
        Set<Long> own = ids(chunks);
        String symbol = chunks.get(0).passage().symbol();
        return withMembers().stream()
                .filter(chunk -> own.contains(chunk.id())
                        || (chunk.passage().kind().equals("constructor")
                                && chunk.passage()
                                        .symbol()
                                        .equals(symbol + "." + chunk.passage().name())))
                .toList();
    }

    GraphTarget file() {
        return ofFile(scope, chunks.get(0).fileId());
    }

    List<Place> places() {
        if (!wholeFile) {
            return chunks.stream().map(chunk -> Places.of(scope, chunk)).toList();
        }
        StoredFile file = scope.catalog().fileOf(chunks.get(0));
        String id = ChunkIds.format(chunks.get(0).id());
        return List.of(new Place(id, scope.root(), file.path(), null, "file", 1, file.lines(), null, null, null));
    }

    private static boolean isCallable(Passage passage) {
        return Set.of("function", "method", "constructor").contains(passage.kind());
    }
}
