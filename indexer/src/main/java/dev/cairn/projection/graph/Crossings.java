package dev.cairn.projection.graph;

import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Edge;
import dev.cairn.projection.graph.CatalogGraph.Direction;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The edges between folders, which no catalog stores. */
public interface Crossings {
    Crossings NONE = (direction, catalog, chunk) -> List.of();

    /** Those at a chunk of one of the folders. */
    List<Edge> at(Direction direction, CatalogReader catalog, long chunk);

    /** True only if there is none. */
    default boolean isEmpty() {
        return true;
    }

    /** Asks Kuzu about all the folders together. Empty if they are too large for that, or if Kuzu fails. */
    default <T> Optional<T> ask(Function<WholeGraph, T> question) {
        return Optional.empty();
    }
}
