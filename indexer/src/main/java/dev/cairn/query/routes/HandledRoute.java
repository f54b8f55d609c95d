package dev.cairn.query.routes;

import dev.cairn.catalog.Chunk;
import dev.cairn.link.match.Route;
import dev.cairn.query.FolderScope;
import java.util.List;
import java.util.Optional;

/** A route, with its handler in a query's snapshot. */
public record HandledRoute(FolderScope scope, Route route, Chunk handler) {
    /** Those whose handler or declaration lies in the scope's sub-folder, in the table's order. */
    public static List<HandledRoute> all(FolderScope scope) {
        return EndpointIndex.of(scope).table().routes().stream()
                .flatMap(route -> of(scope, route).stream())
                .toList();
    }

    static Optional<HandledRoute> of(FolderScope scope, Route route) {
        return scope.catalog()
                .chunk(route.handler())
                .map(handler -> new HandledRoute(scope, route, handler))
                .filter(found -> scope.contains(found.handlerPath()) || scope.contains(route.path()));
    }

    public String handlerPath() {
        return scope.catalog().fileOf(handler).path();
    }

    /** The label, with the handler's file and line. */
    public String citation() {
        return "%s (%s:%d)".formatted(label(), handlerPath(), handler.passage().nameLine());
    }

    /** Such as "GET /owners/{id}", which is accepted back as a target. */
    public String label() {
        return route.method() + " " + route.pattern();
    }
}
