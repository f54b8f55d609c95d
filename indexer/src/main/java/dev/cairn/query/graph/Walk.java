package dev.cairn.query.graph;

import dev.cairn.api.Cancellation;
import dev.cairn.catalog.Edge;
import dev.cairn.projection.graph.Graph.Direction;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a breadth-first walk found.
 *
 * @param hops nearest first
 * @param capped whether a cap left edges out
 */
record Walk(List<Walk.Hop> hops, boolean capped) {
    /** Past the first hop, a chunk contributes at most this many edges. */
    static final int FAN_OUT = 100;

    /** At most this many chunks of one level are followed. */
    static final int FRONTIER = 1_000;

    /** A walk that has read this many edges starts no further level. Unlike a time limit, that keeps pages stable. */
    static final int MOST_EDGES_READ = 50_000;

    record Hop(Edge edge, int depth) {}

    /** How one relation goes on from one level to the next. */
    interface Rule {
        /** The edges at the chunks of a level; the first level's depth is 1. */
        List<Edge> edges(Set<Long> frontier, int depth);

        /** The chunks to go on from, after an edge that was found at one end. */
        default Collection<Long> beyond(Edge edge, Direction direction) {
            return List.of(direction.far(edge));
        }
    }

    static Walk from(Set<Long> start, Rule rule, int depth, Sites sites, Cancellation cancellation) {
        List<Hop> hops = new ArrayList<>();
        boolean capped = false;
        int read = 0;
        Set<Long> seen = new HashSet<>(start);
        Set<Long> frontier = start;
        for (int level = 1; level <= depth && !frontier.isEmpty(); level++) {
            cancellation.check();
            if (read > MOST_EDGES_READ) {
                return new Walk(hops, true);
            }
            List<Edge> edges = sites.ordered(rule.edges(frontier, level));
            read += edges.size();
            Map<Long, Integer> fanOut = new HashMap<>();
            Set<Long> next = new LinkedHashSet<>();
            for (Edge edge : edges) {
                Direction direction = frontier.contains(edge.to()) ? Direction.IN : Direction.OUT;
                if (level > 1 && fanOut.merge(direction.near(edge), 1, Integer::sum) > FAN_OUT) {
                    capped = true;
                    continue;
                }
                hops.add(new Hop(edge, level));
                if (level < depth) {
                    rule.beyond(edge, direction).stream().filter(seen::add).forEach(next::add);
                }
            }
            capped |= next.size() > FRONTIER;
            frontier = next.stream().limit(FRONTIER).collect(Collectors.toSet());
        }
        return new Walk(hops, capped);
    }
}
