package dev.cairn.link.match;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoints;
import dev.cairn.link.Lists;
import dev.cairn.link.ProjectFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** A folder's routes, by the names from which its code makes their addresses. */
final class RouteNames {
    private static final int MOST_GUESSES = 4;

    private final Endpoints endpoints;
    private final ListMultimap<String, Endpoint> routes = ArrayListMultimap.create();

    RouteNames(Endpoints endpoints, RouterTree routers) {
        this.endpoints = endpoints;
        for (Endpoint route : endpoints.of(Endpoint.Role.ROUTE_NAME)) {
            routers.namespacesOf(route.scope()).forEach(namespace -> routes.put(namespace + route.key(), route));
        }
    }

    /** One for each handler that a request may reach. Of namesakes in several applications, the nearest count. */
    List<Endpoint> answering(Endpoint request) {
        String method = request.qualifier();
        List<Endpoint> named = routes.get(request.key());
        List<Endpoint> found = Lists.filter(named, route -> route.qualifier().equals(method));
        if (found.isEmpty() || method.equals(Route.ANY_METHOD)) {
            found = Lists.filter(
                    named,
                    route ->
                            method.equals(Route.ANY_METHOD) || route.qualifier().equals(Route.ANY_METHOD));
        }
        String sender = endpoints.pathOf(request);
        ToIntFunction<Endpoint> closeness = route -> ProjectFile.closeness(sender, endpoints.pathOf(route));
        int nearest = found.stream().mapToInt(closeness).max().orElse(0);
        Map<Long, Endpoint> byHandler = new LinkedHashMap<>();
        Lists.filter(found, route -> closeness.applyAsInt(route) == nearest)
                .forEach(route -> byHandler.putIfAbsent(route.chunk(), route));
        return byHandler.size() > MOST_GUESSES ? List.of() : List.copyOf(byHandler.values());
    }
}
