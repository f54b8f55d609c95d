package dev.cairn.query.graph;

import com.google.common.collect.Sets;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.Endpoint;
import dev.cairn.projection.graph.CatalogGraph;
import dev.cairn.projection.graph.CatalogGraph.Direction;
import dev.cairn.query.routes.EndpointIndex;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How a change spreads.
 *
 * @param weakest the least sure edge that it follows
 */
record Dependents(Set<Long> changed, Resolution weakest, EdgeView view, AffectedTests tests)
        implements CappedWalk.Rule {
    /** What has to change with a declaration, but not with the body of something that it calls. */
    private static final Set<LinkType> DIRECT = Sets.complementOf(CatalogGraph.RUNS);

    private static final Set<LinkType> INDIRECT =
            EnumSet.of(LinkType.USES, LinkType.IMPORTS, LinkType.EXTENDS, LinkType.IMPLEMENTS);

    @Override
    public List<Edge> edges(Set<Long> frontier, int depth) {
        return Stream.concat(
                        view.hops().callsInto(frontier).stream(),
                        view.hops().edges(Direction.IN, frontier, depth == 1 ? DIRECT : INDIRECT).stream())
                .filter(edge ->
                        !changed.contains(edge.from()) && edge.resolution().compareTo(weakest) <= 0)
                .toList();
    }

    /** The uses of an imported symbol have edges of their own, and a document's readers are not affected. */
    @Override
    public Collection<Long> beyond(Edge edge, Direction direction) {
        boolean spreads = switch (edge.type()) {
            case INJECTS, REQUESTS, DELIVERS, EXTENDS, IMPLEMENTS, OVERRIDES -> true;
            case CALLS, USES -> !registers(edge);
            case IMPORTS -> view.chunk(edge.to()).passage().contract() == null;
            case LINK, WIKILINK, NAMES, DOCUMENTS -> false;
        };
        if (!spreads) {
            return List.of();
        }
        // What a router's set-up holds as a local handler runs on a request, and not with the set-up.
        Optional<Long> runner = entriesOf(edge.from()).isEmpty() ? tests.runner(edge.from()) : Optional.empty();
        return Stream.concat(Stream.of(edge.from()), runner.stream()).toList();
    }

    /**
     * Whether the edge only hands a handler, or its class, to a framework. All tests start the application, so going on
     * from there would reach them all.
     */
    private boolean registers(Edge edge) {
        if (view.isTest(edge.from())) {
            return false;
        }
        Chunk named = view.chunk(edge.to());
        if (edge.type() == LinkType.CALLS) {
            return entriesOf(named.id()).stream()
                    .anyMatch(entry -> entry.file() == ChunkIds.fileOf(edge.from()) && entry.line() == edge.line());
        }
        return !entriesOf(named.id()).isEmpty()
                || (!TestCode.isCallable(named)
                        && view.scopeOf(named.id()).catalog().chunks(named.fileId()).stream()
                                .filter(member -> member.passage().parent() == named.ordinal())
                                .anyMatch(member -> !entriesOf(member.id()).isEmpty()));
    }

    private List<Endpoint> entriesOf(long chunk) {
        return EndpointIndex.of(view.scopeOf(chunk)).entriesOf(chunk);
    }
}
