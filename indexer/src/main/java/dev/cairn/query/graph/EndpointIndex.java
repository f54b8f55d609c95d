package dev.cairn.query.graph;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoints;
import dev.cairn.catalog.Position;
import dev.cairn.link.Lists;
import dev.cairn.query.FolderScope;
import java.util.List;
import java.util.Set;

/** One folder's routes, requests and events, by the code that they are about. It is only read once it is built. */
final class EndpointIndex {
    private record Version(Position position, long graph) {}

    private static final Cache<Version, EndpointIndex> RECENT = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(32)
            .softValues()
            .build();

    private static final Set<Endpoint.Role> EVENTS = Set.of(Endpoint.Role.PUBLISH, Endpoint.Role.CONSUME);

    private final ListMultimap<Long, Endpoint> byChunk;
    private final List<Endpoint> events;

    private EndpointIndex(Endpoints endpoints) {
        byChunk = Multimaps.index(endpoints.all(), Endpoint::chunk);
        events = Lists.filter(endpoints.all(), each -> EVENTS.contains(each.role()));
    }

    static EndpointIndex of(FolderScope scope) {
        CatalogReader catalog = scope.catalog();
        Version version = new Version(catalog.position(), catalog.graphVersion());
        EndpointIndex index = RECENT.getIfPresent(version);
        if (index == null) {
            index = new EndpointIndex(catalog.endpoints());
            RECENT.put(version, index);
        }
        return index;
    }

    List<Endpoint> at(long chunk, Endpoint.Role role) {
        return Lists.filter(byChunk.get(chunk), each -> each.role() == role);
    }

    /** The routes and channels on which a framework runs a chunk. */
    List<Endpoint> entriesOf(long chunk) {
        return Lists.concat(at(chunk, Endpoint.Role.ROUTE), at(chunk, Endpoint.Role.CONSUME));
    }

    /** Publishers and consumers. */
    List<Endpoint> events() {
        return events;
    }
}
