package dev.cairn.query.graph;

import dev.cairn.api.HttpRoute;
import dev.cairn.api.LinkType;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.Endpoint;
import dev.cairn.link.Lists;
import dev.cairn.link.match.Address;
import dev.cairn.query.FolderScope;
import dev.cairn.query.map.RouteList;
import dev.cairn.query.routes.EndpointIndex;
import dev.cairn.query.routes.HandledRoute;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says on which routes a handler is registered, and which of them a request takes. */
public final class HandlerRoutes {
    private static final int MOST_DESCRIBED = 2;

    private HandlerRoutes() {}

    static List<HandledRoute> of(FolderScope scope, List<Chunk> handlers) {
        EndpointIndex index = EndpointIndex.of(scope);
        return handlers.stream()
                .filter(handler -> !index.at(handler.id(), Endpoint.Role.ROUTE).isEmpty())
                .flatMap(handler -> index.table().routes().stream()
                        .filter(route -> route.handler() == handler.id())
                        .map(route -> new HandledRoute(scope, route, handler)))
                .toList();
    }

    /** A sentence for each of a handler's first routes. Its source shows neither prefixes nor middleware. */
    public static Stream<String> describe(GraphTarget target) {
        return of(target.scope(), target.chunks()).stream()
                .limit(MOST_DESCRIBED)
                .map(found -> {
                    HttpRoute route = RouteList.show(found, true);
                    String handles =
                            "%s handles %s".formatted(found.handler().passage().symbol(), found.label());
                    boolean isOwnLine = route.path().equals(found.handlerPath())
                            && route.line() >= route.handler().startLine()
                            && route.line() <= route.handler().endLine();
                    return isOwnLine
                            ? handles + "."
                            : "%s, by %s:%d: %s".formatted(handles, route.path(), route.line(), route.text());
                });
    }

    /** Such as "PUT /accounts/{name}". Null unless the edge is a request, and its route still exists. */
    static @Nullable String label(Edge edge, EdgeView view) {
        if (edge.type() != LinkType.REQUESTS) {
            return null;
        }
        FolderScope served = view.scopeOf(edge.to());
        List<HandledRoute> routes = of(served, List.of(view.chunk(edge.to())));
        List<Endpoint> requests = Lists.filter(
                EndpointIndex.of(view.scopeOf(edge.from())).at(edge.from(), Endpoint.Role.REQUEST),
                request -> routes.size() > 1 && request.line() == edge.line());
        Stream<HandledRoute> fitting = requests.stream()
                .flatMap(request ->
                        EndpointIndex.of(served)
                                .table()
                                .matching(request.qualifier(), Address.of(request.key()))
                                .stream())
                .flatMap(match -> routes.stream().filter(each -> each.route().equals(match.route())));
        return Stream.concat(fitting, routes.stream())
                .findFirst()
                .map(HandledRoute::label)
                .orElse(null);
    }
}
