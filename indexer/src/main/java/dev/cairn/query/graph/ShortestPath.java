package dev.cairn.query.graph;

import dev.cairn.api.Cancellation;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Edge;
import dev.cairn.projection.graph.Graph;
import dev.cairn.projection.graph.Graph.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Searches from both ends at once, always on the narrower side, so that a hub is entered only if it must be. */
final class ShortestPath {
    private static final int LONGEST = 16;
    private static final int FRONTIER = 5_000;
    private static final int MOST_EDGES_READ = 200_000;
    private static final Set<LinkType> OTHER_DEPENDENCIES = EnumSet.complementOf(EnumSet.of(LinkType.CALLS));

    /** No edges if there is no path or, where {@code capped}, if none was found. */
    record Result(List<Edge> edges, boolean capped) {}

    private final Graph graph;
    private final Sites sites;
    private final Calls calls;
    private final Cancellation cancellation;
    private boolean capped;

    ShortestPath(Graph graph, Sites sites, Cancellation cancellation) {
        this.graph = graph;
        this.sites = sites;
        this.calls = new Calls(graph, sites);
        this.cancellation = cancellation;
    }

    /** A chain of proven calls if there is one; else a chain of any edges, guesses included. */
    Result between(Target from, Target to) {
        Set<Long> starts = Target.ids(from.withMembers());
        Set<Long> goals = Target.ids(to.withMembers());
        if (goals.containsAll(starts)) {
            goals.removeAll(starts);
        } else {
            starts.removeAll(goals);
        }
        List<Edge> path = search(new Side(Direction.OUT, starts), new Side(Direction.IN, goals), true);
        if (path.isEmpty()) {
            path = search(new Side(Direction.OUT, starts), new Side(Direction.IN, goals), false);
        }
        return new Result(path, capped && path.isEmpty());
    }

    private List<Edge> search(Side forward, Side backward, boolean provenCallsOnly) {
        for (int length = 0; !forward.frontier.isEmpty() && !backward.frontier.isEmpty(); length++) {
            cancellation.check();
            if (length == LONGEST || forward.read + backward.read > MOST_EDGES_READ) {
                capped = true;
                break;
            }
            Side near = forward.frontier.size() <= backward.frontier.size() ? forward : backward;
            Side other = near.direction == Direction.OUT ? backward : forward;
            List<Long> reached = near.advance(sites.ordered(edges(near, provenCallsOnly)));
            Optional<Long> meeting =
                    reached.stream().filter(other.seen::contains).findFirst();
            if (meeting.isPresent()) {
                List<Edge> path = forward.trail(meeting.get());
                Collections.reverse(path);
                path.addAll(backward.trail(meeting.get()));
                return path;
            }
            capped |= reached.size() > FRONTIER;
        }
        return List.of();
    }

    private List<Edge> edges(Side side, boolean provenCallsOnly) {
        List<Edge> called = side.direction == Direction.OUT
                ? calls.outOf(side.frontier, Integer.MAX_VALUE)
                : calls.into(side.frontier);
        return provenCallsOnly
                ? called.stream()
                        .filter(edge -> edge.resolution() != Resolution.NAME_ONLY)
                        .toList()
                : Stream.concat(
                                called.stream(),
                                graph.edges(side.direction, side.frontier, OTHER_DEPENDENCIES).stream())
                        .toList();
    }

    private static final class Side {
        private final Direction direction;
        private final Set<Long> seen;
        private final Map<Long, Edge> reachedBy = new HashMap<>();
        private Set<Long> frontier;
        private int read;

        Side(Direction direction, Set<Long> start) {
            this.direction = direction;
            this.seen = new HashSet<>(start);
            this.frontier = start;
        }

        List<Long> advance(List<Edge> edges) {
            read += edges.size();
            List<Long> reached = new ArrayList<>();
            for (Edge edge : edges) {
                if (seen.add(direction.far(edge))) {
                    reachedBy.put(direction.far(edge), edge);
                    reached.add(direction.far(edge));
                }
            }
            frontier = reached.stream().limit(FRONTIER).collect(Collectors.toSet());
            return reached;
        }

        /** The edges from a chunk back to this side's start. */
        List<Edge> trail(long chunk) {
            List<Edge> trail = new ArrayList<>();
            for (Edge edge = reachedBy.get(chunk); edge != null; edge = reachedBy.get(direction.near(edge))) {
                trail.add(edge);
            }
            return trail;
        }
    }
}
