package dev.cairn.query.unused;

import com.google.common.collect.Maps;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.StoredFile;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds which of one file's symbols an edge reaches from outside themselves. */
final class Reach {
    private Reach() {}

    /** An edge to a member reaches its owners too. */
    static Set<Long> of(List<Symbol> symbols, List<Edge> incoming) {
        Map<Long, Symbol> byId = Maps.uniqueIndex(symbols, Symbol::id);
        Set<Long> reached = new HashSet<>();
        for (Edge edge : incoming) {
            Symbol from = byId.get(edge.from());
            Stream.ofNullable(byId.get(edge.to()))
                    .flatMap(Symbol::andOwners)
                    .takeWhile(to -> from == null || from.andOwners().noneMatch(each -> each.id() == to.id()))
                    .forEach(to -> reached.add(to.id()));
        }
        return reached;
    }

    static List<Edge> into(StoredFile file, CatalogReader catalog) {
        return catalog.edgesTo(ChunkIds.first(file.id()), ChunkIds.last(file.id()));
    }

    static List<Edge> outOf(StoredFile file, CatalogReader catalog) {
        return catalog.edgesFrom(ChunkIds.first(file.id()), ChunkIds.last(file.id()));
    }
}
