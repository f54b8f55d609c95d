package dev.cairn.query.graph;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import dev.cairn.api.Cancellation;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Edge;
import dev.cairn.projection.graph.CatalogGraph;
import dev.cairn.projection.graph.CatalogGraph.Direction;
import dev.cairn.projection.graph.FolderGraph;
import dev.cairn.projection.graph.LocalSymbols;
import dev.cairn.projection.graph.WholeGraph;
import dev.cairn.projection.graph.WholeGraph.EdgeFilter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds a shortest chain of proven calls, requests, deliveries and injections between two targets or, if there is none,
 * of any edges, guesses included.
 */
final class PathQuery {
    static final int MAX_LENGTH = 16;

    private static final Set<LinkType> NOT_CALLS = Sets.complementOf(CatalogGraph.RUNS);

    private final Set<Long> starts;
    private final Set<Long> goals;
    private final boolean inOneFolder;
    private final EdgeView view;
    private final CatalogGraph catalog;
    private final Cancellation cancellation;
    private final Consumer<String> notes;
    private boolean capped;

    PathQuery(GraphTarget from, GraphTarget to, EdgeView view, Cancellation cancellation, Consumer<String> notes) {
        this.starts = GraphTarget.ids(from.withMembers());
        this.goals = GraphTarget.ids(to.withMembers());
        this.inOneFolder = from.scope().root().equals(to.scope().root());
        if (goals.containsAll(starts)) {
            goals.removeAll(starts);
        } else {
            starts.removeAll(goals);
        }
        this.view = view;
        this.catalog = view.hops();
        this.cancellation = cancellation;
        this.notes = notes;
    }

    /** Empty if there is none or, where {@link #isCapped}, if none was found. */
    List<Edge> find(FolderGraph graph) {
        if (goals.isEmpty()) {
            return List.of();
        }
        Optional<List<Edge>> own =
                inOneFolder ? graph.ask(view.scope().catalog(), cancellation, this::inKuzu) : Optional.of(List.of());
        if (own.isEmpty()) {
            return inCatalog();
        }
        if (!own.get().isEmpty() || view.crossings().isEmpty()) {
            return own.get();
        }
        // The graph of several folders knows no sub-folders.
        boolean areWhole =
                view.folders().stream().allMatch(scope -> scope.within().isEmpty());
        return (areWhole ? view.crossings().ask(this::inKuzu) : Optional.<List<Edge>>empty())
                .orElseGet(this::inCatalog);
    }

    boolean isCapped() {
        return capped;
    }

    private List<Edge> preferringCalls(String within, Function<EdgeFilter, List<Edge>> search) {
        List<Edge> calls = search.apply(new EdgeFilter(within, true, Resolution.DISPATCH));
        return calls.isEmpty() ? search.apply(new EdgeFilter(within, false, Resolution.NAME_ONLY)) : calls;
    }

    private List<Edge> inKuzu(WholeGraph graph) {
        String within = view.scope().within();
        boolean goalsInside = goals.stream().allMatch(view::isInside);
        List<Edge> path = goalsInside ? preferringCalls(within, filter -> surest(graph, filter)) : List.of();
        if (path.isEmpty() && !within.isEmpty()) {
            // Only to have the edges noted by which a path would leave the sub-folder.
            view.ordered(preferringCalls("", filter -> surest(graph, filter)));
        }
        return path;
    }

    /** Of the shortest paths, one whose least sure edge is surest. */
    private List<Edge> surest(WholeGraph graph, EdgeFilter filter) {
        List<Edge> path = edgesThrough(graph.shortestPath(starts, goals, filter, Integer.MAX_VALUE), filter);
        if (path.size() > MAX_LENGTH) {
            capped = true;
            return List.of();
        }
        for (Resolution weakest : List.of(Resolution.DISPATCH, Resolution.RESOLVED)) {
            if (path.stream().anyMatch(edge -> edge.resolution().compareTo(weakest) > 0)) {
                EdgeFilter surer = new EdgeFilter(filter.within(), filter.callsOnly(), weakest);
                List<Set<Long>> stops = graph.shortestPath(starts, goals, surer, path.size());
                path = stops.isEmpty() ? path : edgesThrough(stops, surer);
            }
        }
        return path;
    }

    /** Picks each edge, from the last. Leaving a stop from any but its first chunk makes the edge before it a dispatch. */
    private List<Edge> edgesThrough(List<Set<Long>> stops, EdgeFilter filter) {
        Set<LinkType> types = filter.callsOnly() ? CatalogGraph.RUNS : EnumSet.allOf(LinkType.class);
        List<Edge> path = new ArrayList<>();
        Set<Long> next = goals;
        for (Set<Long> stop : Lists.reverse(stops)) {
            long named = stop.iterator().next();
            Map<Long, Long> holders = new HashMap<>();
            for (long holder : stop) {
                LocalSymbols.withLocals(catalog.catalogOf(holder), holder)
                        .forEach(local -> holders.putIfAbsent(local, holder));
            }
            Edge edge = catalog.between(holders.keySet(), next, types).stream()
                    .filter(candidate -> filter.within().isEmpty() || view.isInside(candidate.from()))
                    .min(Comparator.comparing(Edge::resolution)
                            .thenComparing(candidate -> !Objects.equals(holders.get(candidate.from()), named))
                            .thenComparing(view.order()))
                    .orElseThrow();
            path.add(0, edge);
            next = Set.of(Objects.requireNonNull(holders.get(edge.from())));
        }
        return path;
    }

    private List<Edge> inCatalog() {
        List<Edge> path = preferringCalls(view.scope().within(), this::whereWalksMeet);
        if (capped) {
            notes.accept(
                    "The graph is still to be built, cannot be read or spans large folders, so this search was capped and may have missed %s."
                            .formatted(path.isEmpty() ? "a path" : "a better path"));
        }
        return path;
    }

    /** Walks from both ends, always on the narrower side, so that a hub is entered only if it must be. */
    private List<Edge> whereWalksMeet(EdgeFilter filter) {
        CappedWalk forward = walk(starts, Direction.OUT, filter);
        CappedWalk backward = walk(goals, Direction.IN, filter);
        for (int length = 1; length <= MAX_LENGTH; length++) {
            CappedWalk near = forward.frontierSize() <= backward.frontierSize() ? forward : backward;
            Optional<Long> middle = near.advance(cancellation).stream()
                    .filter(chunk -> forward.hasReached(chunk) && backward.hasReached(chunk))
                    .findFirst();
            capped |= near.capped();
            if (middle.isPresent()) {
                List<Edge> path = forward.trail(middle.get(), Direction.OUT);
                Collections.reverse(path);
                path.addAll(backward.trail(middle.get(), Direction.IN));
                return path;
            }
            if (near.frontierSize() == 0) {
                return List.of();
            }
        }
        capped = true;
        return List.of();
    }

    private CappedWalk walk(Set<Long> from, Direction direction, EdgeFilter filter) {
        CappedWalk.Rule rule = (level, hop) -> Stream.of(
                        direction == Direction.OUT
                                ? catalog.callsOutOf(level, Integer.MAX_VALUE)
                                : catalog.callsInto(level),
                        catalog.edges(direction, level, filter.callsOnly() ? Set.of() : NOT_CALLS))
                .flatMap(List::stream)
                .filter(edge -> edge.resolution().compareTo(filter.weakest()) <= 0)
                .toList();
        return new CappedWalk(from, rule.throughLocals(catalog), Integer.MAX_VALUE, view);
    }
}
