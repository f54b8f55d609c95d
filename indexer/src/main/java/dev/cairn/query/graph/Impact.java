package dev.cairn.query.graph;

import dev.cairn.api.Cancellation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.LinkType;
import dev.cairn.api.Place;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Edge;
import dev.cairn.projection.graph.CatalogGraph;
import dev.cairn.projection.graph.CatalogGraph.Direction;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What depends on some chunks of one folder.
 *
 * @param edges nearest first, each made only if it is shown
 * @param tests nearest first
 */
record Impact(List<Place> targets, List<Supplier<GraphResult.GraphEdge>> edges, List<Place> tests, boolean capped) {
    private static final int DEFAULT_DEPTH = 3;
    private static final int MAX_PLACES = 200;

    /** What has to change with a declaration, but not with the body of something that it calls. */
    private static final Set<LinkType> DIRECT = EnumSet.complementOf(EnumSet.of(LinkType.CALLS));

    private static final Set<LinkType> INDIRECT =
            EnumSet.of(LinkType.USES, LinkType.INJECTS, LinkType.IMPORTS, LinkType.EXTENDS, LinkType.IMPLEMENTS);

    /**
     * A change whose impact is asked for.
     *
     * @param targets how to show it
     * @param dangling mentions of what the change removed, which no stored edge records any more
     */
    record Change(List<Place> targets, Set<Long> chunks, List<DanglingMention> dangling) {
        static Change of(GraphTarget target) {
            return new Change(target.places(), GraphTarget.ids(target.withMembers()), List.of());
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
        CappedWalk walk = new CappedWalk(start, dependents(view, change.chunks()), walked, view).finish(cancellation);
        List<Supplier<GraphResult.GraphEdge>> edges = new ArrayList<>();
        for (DanglingMention broken : change.dangling()) {
            Edge mention = new Edge(broken.chunk(), 0, LinkType.USES, Resolution.NAME_ONLY, broken.line());
            edges.add(() -> view.show(mention, broken.removed(), 1));
        }
        walk.hops().stream()
                .filter(hop -> hop.depth() <= shown)
                .forEach(hop -> edges.add(() -> view.show(hop.edge(), hop.depth())));
        List<Place> tests = tests(
                Stream.concat(
                        start.stream(),
                        walk.hops().stream().map(hop -> hop.edge().from())),
                view);
        return new Impact(
                change.targets().stream().limit(MAX_PLACES).toList(),
                edges,
                tests.stream().limit(MAX_PLACES).toList(),
                walk.capped() || tests.size() > MAX_PLACES || change.targets().size() > MAX_PLACES);
    }

    private static CappedWalk.Rule dependents(EdgeView view, Set<Long> changed) {
        CatalogGraph graph = new CatalogGraph(view.scope().catalog());
        return new CappedWalk.Rule() {
            @Override
            public List<Edge> edges(Set<Long> frontier, int depth) {
                return Stream.concat(
                                graph.callsInto(frontier).stream(),
                                graph.edges(Direction.IN, frontier, depth == 1 ? DIRECT : INDIRECT).stream())
                        .filter(edge -> !changed.contains(edge.from()))
                        .toList();
            }

            /** The uses of an imported symbol have edges of their own, and a document's readers are not affected. */
            @Override
            public Collection<Long> beyond(Edge edge, Direction direction) {
                boolean spreads = switch (edge.type()) {
                    case CALLS, USES, INJECTS, REQUESTS, DELIVERS, EXTENDS, IMPLEMENTS, OVERRIDES -> true;
                    case IMPORTS -> view.chunk(edge.to()).passage().contract() == null;
                    case LINK, WIKILINK, NAMES, DOCUMENTS -> false;
                };
                return spreads ? List.of(edge.from()) : List.of();
            }
        };
    }

    /** A test file's symbols or, where none of them is affected, one of its other passages. */
    private static List<Place> tests(Stream<Long> affected, EdgeView view) {
        List<Place> places = affected.distinct()
                .filter(view::isTest)
                .limit(MAX_PLACES * 5L)
                .map(view::place)
                .toList();
        Set<String> listed = places.stream()
                .filter(place -> place.symbol() != null)
                .map(Place::path)
                .collect(Collectors.toCollection(HashSet::new));
        return places.stream()
                .filter(place -> place.symbol() != null || listed.add(place.path()))
                .toList();
    }
}
