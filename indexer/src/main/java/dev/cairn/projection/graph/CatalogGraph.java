package dev.cairn.projection.graph;

import dev.cairn.api.LinkType;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Edge;
import dev.cairn.projection.entities.EntityStore;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The graph as one snapshot of the catalog has it. It remembers what it has read, so make one per query. */
final class CatalogGraph implements Graph {
    private final CatalogReader catalog;
    private final EntityStore entities;
    private final Map<Long, List<Edge>> outgoing = new HashMap<>();
    private final Map<Long, List<Edge>> incoming = new HashMap<>();

    CatalogGraph(CatalogReader catalog, EntityStore entities) {
        this.catalog = catalog;
        this.entities = entities;
    }

    @Override
    public List<Edge> edges(Direction direction, Collection<Long> chunks, Set<LinkType> types) {
        return chunks.stream()
                .flatMap(chunk -> at(direction, chunk).stream())
                .filter(edge -> types.contains(edge.type()))
                .filter(edge ->
                        direction == Direction.IN || catalog.chunk(edge.to()).isPresent())
                .toList();
    }

    @Override
    public Set<Long> relatedEntities(Collection<Long> ids) {
        return ids.stream().flatMap(id -> entities.relatedTo(id).stream()).collect(Collectors.toSet());
    }

    private List<Edge> at(Direction direction, long chunk) {
        return direction == Direction.OUT
                ? outgoing.computeIfAbsent(chunk, catalog::edgesFrom)
                : incoming.computeIfAbsent(chunk, catalog::edgesTo);
    }
}
