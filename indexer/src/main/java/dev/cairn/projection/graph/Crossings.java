package dev.cairn.projection.graph;

import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Edge;
import dev.cairn.projection.graph.CatalogGraph.Direction;
import java.util.List;

/** The edges between folders, which no catalog stores. */
@FunctionalInterface
public interface Crossings {
    Crossings NONE = (direction, catalog, chunk) -> List.of();

    /** Those at a chunk of one of the folders. */
    List<Edge> at(Direction direction, CatalogReader catalog, long chunk);
}
