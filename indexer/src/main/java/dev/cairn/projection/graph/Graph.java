package dev.cairn.projection.graph;

import dev.cairn.api.LinkType;
import dev.cairn.catalog.Edge;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** One hop for many nodes at once. Every relation is written against this, and so knows no store. */
public interface Graph {
    /** Which end of an edge a hop starts from. */
    enum Direction {
        OUT,
        IN;

        public long near(Edge edge) {
            return this == OUT ? edge.from() : edge.to();
        }

        public long far(Edge edge) {
            return this == OUT ? edge.to() : edge.from();
        }
    }

    /** The edges of some types at some chunks, in no order. Both ends of each exist. */
    List<Edge> edges(Direction direction, Collection<Long> chunks, Set<LinkType> types);

    /** The entities that a relation joins to any of these, in either direction. */
    Set<Long> relatedEntities(Collection<Long> entities);
}
