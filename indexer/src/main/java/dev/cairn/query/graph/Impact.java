package dev.cairn.query.graph;

import dev.cairn.api.Cancellation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.HttpRoute;
import dev.cairn.api.LinkType;
import dev.cairn.api.Place;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Edge;
import dev.cairn.link.ProjectFile;
import dev.cairn.projection.graph.CatalogGraph.Direction;
import dev.cairn.query.map.RouteList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What depends on some chunks of one folder, in any folder.
 *
 * @param edges nearest first and calls before imports, each made only if it is shown
 * @param tests those that proven edges reach first, and then nearest first
 * @param routes whose handlers are changed or reached, nearest first
 */
record Impact(
        List<Place> targets,
        List<Supplier<GraphResult.GraphEdge>> edges,
        List<Place> tests,
        Supplier<List<HttpRoute>> routes,
        boolean capped) {
    private static final int DEFAULT_DEPTH = 3;
    private static final int MAX_PLACES = 200;

    /**
     * A change whose impact is asked for.
     *
     * @param targets how to show it
     * @param dangling mentions of what the change removed, which no stored edge records any more
     * @param first edges that are listed ahead of the others, even between changed chunks: the calls that it may break,
     * and the deliveries of the events whose types it changes
     */
    record Change(List<Place> targets, Set<Long> chunks, List<DanglingMention> dangling, List<Edge> first) {
        static Change of(GraphTarget target, EdgeView view) {
            return new Change(target.places(), GraphTarget.ids(target.withMembers()), List.of(), List.of())
                    .withEventsOf(List.of(target), view);
        }

        Change withEventsOf(List<GraphTarget> types, EdgeView view) {
            return new Change(
                    targets,
                    chunks,
                    dangling,
                    Stream.concat(
                                    first.stream(),
                                    types.stream().flatMap(type -> new EventType(type, view).deliveries().stream()))
                            .distinct()
                            .toList());
        }
    }

    /** A line that still names a removed symbol or file. */
    record DanglingMention(long chunk, int line, Place removed) {}

    /** With no depth given, the edges stay near the change and the tests are sought as far as a walk goes. */
    static Impact of(Change change, @Nullable Integer depth, EdgeView view, Cancellation cancellation) {
        int shown = Objects.requireNonNullElse(depth, DEFAULT_DEPTH);
        Set<Long> start = new LinkedHashSet<>(change.chunks());
        change.dangling().forEach(broken -> start.add(broken.chunk()));
        int walked = Objects.requireNonNullElse(depth, GraphQueries.MAX_DEPTH);
        AffectedTests affected = new AffectedTests(view);
        Function<Resolution, CappedWalk> walks = weakest -> new CappedWalk(
                        start,
                        new Dependents(change.chunks(), weakest, view, affected).startingWith(change.first()),
                        walked,
                        view)
                .finish(cancellation);
        CappedWalk walk = walks.apply(Resolution.NAME_ONLY);
        boolean guesses = walk.hops().stream().anyMatch(hop -> hop.edge().resolution() == Resolution.NAME_ONLY);
        change.chunks().forEach(chunk -> offer(chunk, 0, affected));
        change.dangling().forEach(broken -> offer(broken.chunk(), broken.line(), affected));
        CappedWalk proven = guesses ? walks.apply(Resolution.DISPATCH) : walk;
        for (CappedWalk each : guesses ? List.of(proven, walk) : List.of(walk)) {
            offer(each, affected, view);
        }
        List<Supplier<GraphResult.GraphEdge>> edges = new ArrayList<>();
        for (DanglingMention broken : change.dangling()) {
            Edge mention = new Edge(broken.chunk(), 0, LinkType.USES, Resolution.NAME_ONLY, broken.line());
            edges.add(() -> view.show(mention, broken.removed(), 1));
        }
        Set<Edge> first = Set.copyOf(change.first());
        walk.hops().stream()
                .filter(hop -> hop.depth() <= shown)
                .sorted(Comparator.comparingInt(CappedWalk.Hop::depth)
                        .thenComparing(hop -> !first.contains(hop.edge()))
                        .thenComparingInt(hop -> rank(hop.edge().type())))
                .forEach(hop -> edges.add(() -> view.show(hop.edge(), hop.depth())));
        List<Place> tests = affected.list();
        return new Impact(
                change.targets().stream().limit(MAX_PLACES).toList(),
                edges,
                tests.stream().limit(MAX_PLACES).toList(),
                () -> routes(start, proven, view),
                walk.capped() || tests.size() > MAX_PLACES || change.targets().size() > MAX_PLACES);
    }

    private static List<HttpRoute> routes(Set<Long> start, CappedWalk walk, EdgeView view) {
        return Stream.concat(
                        start.stream(),
                        walk.hops().stream().map(hop -> hop.edge().from()))
                .distinct()
                .filter(chunk -> !view.isTest(chunk))
                .flatMap(chunk -> HandlerRoutes.of(view.scopeOf(chunk), List.of(view.chunk(chunk))).stream())
                .map(route -> RouteList.show(route, false))
                .toList();
    }

    /** What runs the changed code is likeliest to break, and an import only repeats a use. */
    private static int rank(LinkType type) {
        return switch (type) {
            case CALLS, REQUESTS, DELIVERS, INJECTS -> 0;
            case EXTENDS, IMPLEMENTS, OVERRIDES, USES -> 1;
            case IMPORTS -> 2;
            case LINK, WIKILINK, NAMES, DOCUMENTS -> 3;
        };
    }

    private static void offer(CappedWalk walk, AffectedTests affected, EdgeView view) {
        List<Edge> later = new ArrayList<>();
        for (CappedWalk.Hop hop : walk.hops()) {
            Edge edge = hop.edge();
            if (view.isTest(edge.from()) && staysWithSender(edge, walk, view)) {
                later.add(edge);
            } else {
                offer(edge.from(), edge.line(), affected);
            }
        }
        later.forEach(edge -> offer(edge.from(), edge.line(), affected));
    }

    private static void offer(long chunk, int line, AffectedTests affected) {
        if (affected.size() < MAX_PLACES * 5) {
            affected.offer(chunk, line);
            affected.runner(chunk).ifPresent(runner -> affected.offer(runner, line));
        }
    }

    /** A test that lies nearer to a client or a publisher than to the other side most likely stubs that side. */
    private static boolean staysWithSender(Edge fromTest, CappedWalk walk, EdgeView view) {
        String test = absolute(fromTest.from(), view);
        return walk.trail(fromTest.to(), Direction.IN).stream()
                .filter(edge -> edge.type() == LinkType.REQUESTS || edge.type() == LinkType.DELIVERS)
                .anyMatch(edge -> !view.isTest(edge.from())
                        && ProjectFile.closeness(test, absolute(edge.from(), view))
                                > ProjectFile.closeness(test, absolute(edge.to(), view)));
    }

    private static String absolute(long chunk, EdgeView view) {
        return view.scopeOf(chunk).root() + "/" + view.path(chunk);
    }
}
