package dev.cairn.query.graph;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.cairn.api.Cancellation;
import dev.cairn.catalog.Edge;
import dev.cairn.link.Lists;
import dev.cairn.projection.graph.CatalogGraph;
import dev.cairn.projection.graph.CatalogGraph.Direction;
import dev.cairn.projection.graph.LocalSymbols;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A capped breadth-first walk. */
final class CappedWalk {
    /** Past the first hop, a chunk contributes at most this many edges. */
    static final int FAN_OUT = 100;

    /** At most this many chunks of one level are followed. */
    static final int FRONTIER = 1_000;

    /** A walk that has read this many edges starts no further level. Unlike a time limit, that keeps pages stable. */
    static final int MAX_EDGES_READ = 50_000;

    record Hop(Edge edge, int depth) {}

    /** How one relation goes on from one level to the next. */
    interface Rule {
        /** The edges at the chunks of a level; the first level's depth is 1. */
        List<Edge> edges(Set<Long> frontier, int depth);

        /** The chunks to go on from, after an edge that was found at one end. */
        default Collection<Long> beyond(Edge edge, Direction direction) {
            return List.of(direction.far(edge));
        }

        /** Goes on from a function's local ones too or, against the edges, from a local one's holders. */
        default Rule throughLocals(CatalogGraph graph) {
            Rule rule = this;
            return new Rule() {
                @Override
                public List<Edge> edges(Set<Long> frontier, int depth) {
                    return rule.edges(frontier, depth);
                }

                @Override
                public Collection<Long> beyond(Edge edge, Direction direction) {
                    long far = direction.far(edge);
                    return direction == Direction.OUT
                            ? LocalSymbols.withLocals(graph.catalogOf(far), far)
                            : LocalSymbols.withHolders(graph.catalogOf(far), far);
                }
            };
        }

        /** With more edges in the first level, of which neither end need be in it. The walk goes on from both. */
        default Rule startingWith(List<Edge> extra) {
            Rule rule = this;
            Set<Edge> added = Set.copyOf(extra);
            return new Rule() {
                @Override
                public List<Edge> edges(Set<Long> frontier, int depth) {
                    List<Edge> own = Lists.filter(rule.edges(frontier, depth), edge -> !added.contains(edge));
                    return depth == 1 ? Lists.concat(extra, own) : own;
                }

                @Override
                public Collection<Long> beyond(Edge edge, Direction direction) {
                    return added.contains(edge) ? List.of(edge.from(), edge.to()) : rule.beyond(edge, direction);
                }
            };
        }
    }

    private final Rule rule;
    private final int maxDepth;
    private final EdgeView view;
    private final List<Hop> hops = new ArrayList<>();
    private final Map<Long, @Nullable Edge> reachedBy = new HashMap<>();
    private Set<Long> frontier;
    private int depth;
    private int read;
    private boolean capped;

    CappedWalk(Set<Long> start, Rule rule, int maxDepth, EdgeView view) {
        this.rule = rule;
        this.maxDepth = maxDepth;
        this.view = view;
        this.frontier = start;
        start.forEach(chunk -> reachedBy.put(chunk, null));
    }

    CappedWalk finish(Cancellation cancellation) {
        while (!frontier.isEmpty()) {
            advance(cancellation);
        }
        return this;
    }

    /** Adds one level, and returns the chunks that it is the first to reach. */
    List<Long> advance(Cancellation cancellation) {
        cancellation.check();
        capped |= read > MAX_EDGES_READ;
        depth++;
        List<Edge> edges = read > MAX_EDGES_READ ? List.of() : view.ordered(rule.edges(frontier, depth));
        read += edges.size();
        Multiset<Long> fanOut = HashMultiset.create();
        List<Long> reached = new ArrayList<>();
        for (Edge edge : edges) {
            Direction direction = frontier.contains(edge.to()) ? Direction.IN : Direction.OUT;
            if (depth > 1 && fanOut.add(direction.near(edge), 1) >= FAN_OUT) {
                capped = true;
                continue;
            }
            hops.add(new Hop(edge, depth));
            for (long chunk : depth < maxDepth ? rule.beyond(edge, direction) : List.<Long>of()) {
                if (!reachedBy.containsKey(chunk)) {
                    reachedBy.put(chunk, edge);
                    reached.add(chunk);
                }
            }
        }
        capped |= reached.size() > FRONTIER;
        frontier = reached.stream().limit(FRONTIER).collect(Collectors.toSet());
        return reached;
    }

    /** Nearest first. */
    List<Hop> hops() {
        return hops;
    }

    /** Whether a cap left edges out. */
    boolean capped() {
        return capped;
    }

    int frontierSize() {
        return frontier.size();
    }

    boolean hasReached(long chunk) {
        return reachedBy.containsKey(chunk);
    }

    /** The edges from a chunk back to the start, in a walk that keeps to one direction. */
    List<Edge> trail(long chunk, Direction direction) {
        List<Edge> trail = new ArrayList<>();
        for (Edge edge = reachedBy.get(chunk); edge != null; edge = reachedBy.get(direction.near(edge))) {
            // A rule may go on from both ends of an edge.
            if (trail.contains(edge)) {
                break;
            }
            trail.add(edge);
        }
        return trail;
    }
}
