package dev.cairn.link.match;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoints;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Draws the edges between the endpoints of one folder. */
public final class EndpointMatcher {
    /** Stored with each edge, like a {@link dev.cairn.link.Linker#id}. */
    public static final int ID = 6;

    private final Endpoints endpoints;
    private final Set<Edge> edges = new LinkedHashSet<>();

    private EndpointMatcher(Endpoints endpoints) {
        this.endpoints = endpoints;
    }

    public static List<Edge> edges(Endpoints endpoints) {
        EndpointMatcher matcher = new EndpointMatcher(endpoints);
        matcher.matchRequests();
        RouterTree routers = new RouterTree(endpoints);
        matcher.matchRequestsByName(routers);
        matcher.matchGuards(routers);
        matcher.matchEvents();
        matcher.matchInjections();
        return List.copyOf(matcher.edges);
    }

    private void matchRequests() {
        RouteTable table = new RouteTable(endpoints);
        for (Endpoint request : endpoints.of(Endpoint.Role.REQUEST)) {
            RequestMatcher.Choice choice =
                    RequestMatcher.choose(request, endpoints.pathOf(request), table.answering(request));
            choice.routes().forEach(route -> add(request, route.declaration(), LinkType.REQUESTS, choice.resolution()));
        }
    }

    private void matchRequestsByName(RouterTree routers) {
        RouteNames names = new RouteNames(endpoints, routers);
        for (Endpoint request : endpoints.of(Endpoint.Role.REQUEST_BY_NAME)) {
            List<Endpoint> found = names.answering(request);
            Resolution resolution = found.size() == 1 ? Resolution.RESOLVED : Resolution.NAME_ONLY;
            found.forEach(route -> add(request, route, LinkType.REQUESTS, resolution));
        }
    }

    private void matchGuards(RouterTree routers) {
        ListMultimap<String, Endpoint> guards = Multimaps.index(endpoints.of(Endpoint.Role.GUARD), Endpoint::scope);
        for (Endpoint handler : endpoints.of(Endpoint.Role.GUARDED)) {
            for (String router : routers.around(handler.scope())) {
                guards.get(router).forEach(guard -> add(handler, guard, LinkType.INJECTS, Resolution.RESOLVED));
            }
        }
    }

    private void matchEvents() {
        Channels consumers = new Channels(endpoints);
        for (Endpoint event : endpoints.of(Endpoint.Role.PUBLISH)) {
            consumers
                    .receiving(event)
                    .forEach(consumer -> add(event, consumer, LinkType.DELIVERS, Channels.resolution(event, consumer)));
        }
    }

    private void matchInjections() {
        Providers providers = new Providers(endpoints);
        for (Endpoint wanted : endpoints.of(Endpoint.Role.INJECT)) {
            Providers.Choice choice = providers.of(wanted);
            choice.providers().forEach(provider -> add(wanted, provider, LinkType.INJECTS, choice.resolution()));
        }
    }

    private void add(Endpoint from, Endpoint to, LinkType type, Resolution resolution) {
        edges.add(new Edge(from.chunk(), to.chunk(), type, resolution, from.line(), ID));
    }
}
