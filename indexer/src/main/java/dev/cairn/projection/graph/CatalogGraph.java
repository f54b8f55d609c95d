package dev.cairn.projection.graph;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Edge;
import dev.cairn.link.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Single hops in one snapshot of each of some catalogs. Those hold only the calls as written and who overrides whom; the
 * calls that dynamic dispatch adds are derived here. It remembers what it has read, so make one per query.
 */
public final class CatalogGraph {
    /** The edges along which code runs other code, itself or through a framework. */
    public static final Set<LinkType> RUNS =
            Sets.immutableEnumSet(LinkType.CALLS, LinkType.REQUESTS, LinkType.DELIVERS, LinkType.INJECTS);

    private static final Set<LinkType> CALLS = Set.of(LinkType.CALLS);
    private static final Set<LinkType> OVERRIDES = Set.of(LinkType.OVERRIDES);
    private static final Pattern SUPER = Pattern.compile("\\b(?:super(?:\\([^()]*\\))?|base|parent)\\s*(?:\\.|::)\\s*");

    /** Which end of an edge a hop starts from. */
    public enum Direction {
        OUT,
        IN;

        public long near(Edge edge) {
            return this == OUT ? edge.from() : edge.to();
        }

        public long far(Edge edge) {
            return this == OUT ? edge.to() : edge.from();
        }
    }

    private final List<CatalogReader> catalogs;
    private final Crossings crossings;
    private final Map<Long, CatalogReader> owners = new HashMap<>();
    private final Map<Long, List<Edge>> outgoing = new HashMap<>();
    private final Map<Long, List<Edge>> incoming = new HashMap<>();
    private final Map<Long, Set<Long>> implementations = new HashMap<>();
    private final Map<Edge, Boolean> superCalls = new HashMap<>();

    public CatalogGraph(CatalogReader catalog) {
        this(List.of(catalog), Crossings.NONE);
    }

    public CatalogGraph(List<CatalogReader> catalogs, Crossings crossings) {
        this.catalogs = catalogs;
        this.crossings = crossings;
    }

    /** The one that holds a chunk, or else the first. Each catalog draws its ids at random, so an id needs no folder. */
    public CatalogReader catalogOf(long chunk) {
        return catalogs.size() == 1
                ? catalogs.get(0)
                : owners.computeIfAbsent(
                        chunk,
                        id -> catalogs.stream()
                                .filter(catalog -> catalog.chunk(id).isPresent())
                                .findFirst()
                                .orElse(catalogs.get(0)));
    }

    /** The stored edges of some types at some chunks, in no order. Both ends of each exist. */
    public List<Edge> edges(Direction direction, Collection<Long> chunks, Set<LinkType> types) {
        Map<Long, List<Edge>> known = direction == Direction.OUT ? outgoing : incoming;
        List<Edge> found = new ArrayList<>();
        for (long chunk : chunks) {
            for (Edge edge : known.computeIfAbsent(chunk, id -> read(direction, id))) {
                if (types.contains(edge.type())
                        && (direction == Direction.IN
                                || catalogOf(edge.to()).chunk(edge.to()).isPresent())) {
                    found.add(edge);
                }
            }
        }
        return found;
    }

    /** What {@link #RUNS} these methods, and the calls of all that they override. */
    public List<Edge> callsInto(Set<Long> methods) {
        List<Edge> dispatched = new ArrayList<>();
        for (long method : methods) {
            edges(Direction.IN, overriddenBy(method), CALLS).forEach(call -> dispatch(call, method, dispatched));
        }
        return join(edges(Direction.IN, methods, RUNS), dispatched);
    }

    /** What these chunks run, and the dispatch to a callee's implementations unless it has more than the maximum. */
    public List<Edge> callsOutOf(Set<Long> callers, int maxImplementations) {
        List<Edge> direct = edges(Direction.OUT, callers, RUNS);
        List<Edge> dispatched = new ArrayList<>();
        for (Edge call : Iterables.filter(direct, edge -> edge.type() == LinkType.CALLS)) {
            Set<Long> methods = implementationsOf(call.to());
            if (methods.size() <= maxImplementations) {
                methods.forEach(method -> dispatch(call, method, dispatched));
            }
        }
        return join(direct, dispatched);
    }

    /** The edges of some types from one set of chunks to another, dispatch included. It reads no hub's callers. */
    public List<Edge> between(Set<Long> from, Set<Long> to, Set<LinkType> types) {
        List<Edge> leaving = edges(Direction.OUT, from, types);
        List<Edge> found = new ArrayList<>();
        leaving.stream().filter(edge -> to.contains(edge.to())).forEach(found::add);
        for (long method : to) {
            Set<Long> named = overriddenBy(method);
            leaving.stream()
                    .filter(edge -> edge.type() == LinkType.CALLS && named.contains(edge.to()))
                    .forEach(call -> dispatch(call, method, found));
        }
        return found;
    }

    Set<Long> implementationsOf(long method) {
        // Past the cache, which would keep all callers of every callee.
        Function<Long, Iterable<Long>> overriders = at -> Stream.of(
                        catalogOf(at).edgesTo(at, LinkType.OVERRIDES), crossings.at(Direction.IN, catalogOf(at), at))
                .flatMap(List::stream)
                .filter(edge -> edge.type() == LinkType.OVERRIDES)
                .map(Edge::from)
                .toList();
        return implementations.computeIfAbsent(method, unused -> reachable(method, overriders));
    }

    Set<Long> overriddenBy(long method) {
        return reachable(method, at -> Iterables.transform(edges(Direction.OUT, List.of(at), OVERRIDES), Edge::to));
    }

    /** All that a node leads to, but for itself. Broken source may hold a cycle of overrides. */
    static Set<Long> reachable(long start, Function<Long, Iterable<Long>> next) {
        Set<Long> reached = new LinkedHashSet<>();
        for (Deque<Long> open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); ) {
            for (long node : next.apply(open.pop())) {
                if (node != start && reached.add(node)) {
                    open.add(node);
                }
            }
        }
        return reached;
    }

    /** {@code super.close()} in a {@code close} runs exactly the method that it names. */
    boolean isSuperCall(Edge call) {
        CatalogReader catalog = catalogOf(call.from());
        String line = catalog.lines(ChunkIds.fileOf(call.from())).line(call.line());
        // The line first, since a file's text is quicker to load than its chunks.
        boolean mayBeSuper = line.contains("super") || line.contains("base") || line.contains("parent");
        return mayBeSuper
                && SUPER.matcher(line).results().anyMatch(prefix -> {
                    String name = catalogOf(call.to())
                            .chunk(call.to())
                            .orElseThrow()
                            .passage()
                            .name();
                    return line.startsWith(name, prefix.end())
                            && catalog.chunk(call.from())
                                    .orElseThrow()
                                    .passage()
                                    .name()
                                    .equals(name);
                });
    }

    private List<Edge> read(Direction direction, long chunk) {
        CatalogReader catalog = catalogOf(chunk);
        List<Edge> stored = direction == Direction.OUT ? catalog.edgesFrom(chunk) : catalog.edgesTo(chunk);
        List<Edge> crossing = crossings.at(direction, catalog, chunk);
        return crossing.isEmpty() ? stored : Lists.concat(stored, crossing);
    }

    private void dispatch(Edge call, long implementation, List<Edge> into) {
        if (!superCalls.computeIfAbsent(call, unused -> isSuperCall(call))) {
            Resolution resolution = call.resolution() == Resolution.RESOLVED ? Resolution.DISPATCH : call.resolution();
            into.add(new Edge(call.from(), implementation, LinkType.CALLS, resolution, call.line()));
        }
    }

    /** A site that already names a method, as a guess may, does not reach it a second time. */
    private static List<Edge> join(List<Edge> direct, List<Edge> dispatched) {
        Set<Edge> known = direct.stream()
                .filter(edge -> edge.resolution() == Resolution.NAME_ONLY)
                .map(edge -> new Edge(edge.from(), edge.to(), edge.type(), edge.resolution(), edge.line()))
                .collect(Collectors.toCollection(HashSet::new));
        dispatched.removeIf(edge -> edge.resolution() == Resolution.NAME_ONLY && !known.add(edge));
        dispatched.addAll(direct);
        return dispatched;
    }
}
