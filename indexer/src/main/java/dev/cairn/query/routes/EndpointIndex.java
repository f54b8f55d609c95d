package dev.cairn.query.routes;

import com.google.common.base.Suppliers;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoints;
import dev.cairn.link.Lists;
import dev.cairn.link.match.RouteTable;
import dev.cairn.query.FolderScope;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * All of one folder's routes, requests and events, those outside a scope's sub-folder too. It is kept until the folder's
 * graph changes, and is only read once it is built.
 */
public final class EndpointIndex {
    private record Folder(Path root, long catalog) {}

    private static final Cache<Folder, EndpointIndex> RECENT = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(64)
            .expireAfterAccess(Duration.ofMinutes(30))
            .softValues()
            .build();

    private static final Set<Endpoint.Role> EVENTS = Set.of(Endpoint.Role.PUBLISH, Endpoint.Role.CONSUME);

    private final long graphVersion;
    private final ListMultimap<Long, Endpoint> byChunk;
    private final List<Endpoint> events;
    private final Supplier<RouteTable> routes;

    private EndpointIndex(long graphVersion, Endpoints endpoints) {
        this.graphVersion = graphVersion;
        byChunk = Multimaps.index(endpoints.all(), Endpoint::chunk);
        events = Lists.filter(endpoints.all(), each -> EVENTS.contains(each.role()));
        routes = Suppliers.memoize(() -> new RouteTable(endpoints));
    }

    public static EndpointIndex of(FolderScope scope) {
        CatalogReader catalog = scope.catalog();
        Folder folder = new Folder(scope.root(), catalog.position().catalog());
        EndpointIndex index = RECENT.getIfPresent(folder);
        if (index == null || index.graphVersion != catalog.graphVersion()) {
            index = new EndpointIndex(catalog.graphVersion(), catalog.endpoints());
            RECENT.put(folder, index);
        }
        return index;
    }

    public RouteTable table() {
        return routes.get();
    }

    public List<Endpoint> at(long chunk, Endpoint.Role role) {
        return Lists.filter(byChunk.get(chunk), each -> each.role() == role);
    }

    /** The routes and channels on which a framework runs a chunk. */
    public List<Endpoint> entriesOf(long chunk) {
        return Lists.concat(at(chunk, Endpoint.Role.ROUTE), at(chunk, Endpoint.Role.CONSUME));
    }

    /** Publishers and consumers. */
    public List<Endpoint> events() {
        return events;
    }
}
