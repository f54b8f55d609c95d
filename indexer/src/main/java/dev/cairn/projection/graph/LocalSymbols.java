package dev.cairn.projection.graph;

import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Functions that are declared within functions, such as a component's callbacks. They run on their holder's behalf. */
public final class LocalSymbols {
    /** Elsewhere they are rare, and knowing so spares a graph's build the reading of every file's chunks. */
    private static final Set<String> LANGUAGES = Set.of("javascript", "typescript", "vue", "svelte", "python");

    private LocalSymbols() {}

    /** A chunk, and then the functions around it. */
    public static List<Long> withHolders(CatalogReader catalog, long chunk) {
        List<Chunk> all = chunksAround(catalog, chunk);
        List<Long> found = new ArrayList<>(List.of(chunk));
        int parent = all.isEmpty()
                ? -1
                : catalog.chunk(chunk).map(own -> own.passage().parent()).orElse(-1);
        for (;
                parent >= 0 && isFunction(all.get(parent));
                parent = all.get(parent).passage().parent()) {
            found.add(all.get(parent).id());
        }
        return found;
    }

    /** A chunk, and then all that it holds if it is a function. */
    public static Set<Long> withLocals(CatalogReader catalog, long chunk) {
        List<Chunk> all = chunksAround(catalog, chunk);
        Set<Long> found = new LinkedHashSet<>(List.of(chunk));
        for (Chunk each : all) {
            int parent = each.passage().parent();
            if (parent >= 0
                    && !each.passage().continuation()
                    && isFunction(all.get(parent))
                    && found.contains(all.get(parent).id())) {
                found.add(each.id());
            }
        }
        return found;
    }

    private static List<Chunk> chunksAround(CatalogReader catalog, long chunk) {
        return catalog.file(ChunkIds.fileOf(chunk))
                .filter(file -> LANGUAGES.contains(file.language()))
                .map(file -> catalog.chunks(file.id()))
                .orElse(List.of());
    }

    private static boolean isFunction(Chunk chunk) {
        return chunk.passage().kind().equals("function")
                || chunk.passage().kind().equals("method");
    }
}
