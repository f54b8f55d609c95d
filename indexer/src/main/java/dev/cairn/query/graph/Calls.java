package dev.cairn.query.graph;

import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Edge;
import dev.cairn.projection.graph.Graph;
import dev.cairn.projection.graph.Graph.Direction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Call edges, with those that dynamic dispatch adds. Stores hold only what is written, and who overrides whom. */
final class Calls {
    private static final Set<LinkType> CALLS = Set.of(LinkType.CALLS);
    private static final Set<LinkType> OVERRIDES = Set.of(LinkType.OVERRIDES);
    private static final String SUPER = "\\b(?:super(?:\\([^()]*\\))?|base|parent)\\s*(?:\\.|::)\\s*";

    private final Graph graph;
    private final Sites sites;
    private final Map<Edge, Boolean> superCalls = new HashMap<>();

    Calls(Graph graph, Sites sites) {
        this.graph = graph;
        this.sites = sites;
    }

    /** The calls of these methods, and of all that they override. */
    List<Edge> into(Set<Long> methods) {
        Map<Long, Set<Long>> overridden = hierarchy(Direction.OUT, methods);
        Set<Long> named = new HashSet<>(methods);
        overridden.values().forEach(named::addAll);
        Map<Long, List<Edge>> calls =
                graph.edges(Direction.IN, named, CALLS).stream().collect(Collectors.groupingBy(Edge::to));
        List<Edge> direct = methods.stream()
                .flatMap(method -> calls.getOrDefault(method, List.of()).stream())
                .toList();
        Stream<Edge> dispatched = methods.stream()
                .flatMap(method -> overridden.getOrDefault(method, Set.of()).stream()
                        .flatMap(ancestor -> calls.getOrDefault(ancestor, List.of()).stream())
                        .flatMap(call -> dispatch(call, method)));
        return join(direct, dispatched);
    }

    /** The calls in these chunks, and their dispatch to the callees' implementations where those are at most so many. */
    List<Edge> outOf(Set<Long> callers, int mostImplementations) {
        List<Edge> direct = graph.edges(Direction.OUT, callers, CALLS);
        Map<Long, Set<Long>> implementations =
                hierarchy(Direction.IN, direct.stream().map(Edge::to).collect(Collectors.toSet()));
        implementations.values().removeIf(all -> all.size() > mostImplementations);
        return join(
                direct,
                direct.stream()
                        .flatMap(call -> implementations.getOrDefault(call.to(), Set.of()).stream()
                                .flatMap(method -> dispatch(call, method))));
    }

    /** A site that already names a method, as a guess may, does not reach it a second time. */
    private static List<Edge> join(List<Edge> direct, Stream<Edge> dispatched) {
        Set<Edge> known = new HashSet<>(direct);
        return Stream.concat(
                        direct.stream(),
                        dispatched.filter(edge -> edge.resolution() != Resolution.NAME_ONLY || known.add(edge)))
                .toList();
    }

    private Stream<Edge> dispatch(Edge call, long implementation) {
        Resolution resolution = call.resolution() == Resolution.RESOLVED ? Resolution.DISPATCH : call.resolution();
        return superCalls.computeIfAbsent(call, this::isSuperCall)
                ? Stream.empty()
                : Stream.of(new Edge(call.from(), implementation, LinkType.CALLS, resolution, call.line()));
    }

    /** {@code super.close()} in a {@code close} runs exactly the method that it names. */
    private boolean isSuperCall(Edge call) {
        String name = sites.chunk(call.to()).passage().name();
        return sites.chunk(call.from()).passage().name().equals(name)
                && Pattern.compile(SUPER + Pattern.quote(name))
                        .matcher(sites.line(call))
                        .find();
    }

    /** For each method, all that overriding reaches from it in one direction. Broken source may hold a cycle. */
    private Map<Long, Set<Long>> hierarchy(Direction direction, Set<Long> methods) {
        Map<Long, List<Long>> next = new HashMap<>();
        Set<Long> asked = new HashSet<>(methods);
        for (List<Long> frontier = List.copyOf(methods); !frontier.isEmpty(); ) {
            List<Edge> edges = graph.edges(direction, frontier, OVERRIDES);
            edges.forEach(edge -> next.computeIfAbsent(direction.near(edge), unused -> new ArrayList<>())
                    .add(direction.far(edge)));
            frontier = edges.stream().map(direction::far).filter(asked::add).toList();
        }
        Map<Long, Set<Long>> reached = new HashMap<>();
        methods.stream().filter(next::containsKey).forEach(method -> reached.put(method, closure(method, next)));
        return reached;
    }

    private static Set<Long> closure(long start, Map<Long, List<Long>> next) {
        Set<Long> reached = new HashSet<>();
        Deque<Long> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            next.getOrDefault(open.pop(), List.of()).stream()
                    .filter(reached::add)
                    .forEach(open::push);
        }
        reached.remove(start);
        return reached;
    }
}
