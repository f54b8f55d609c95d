package dev.cairn.server.render;

import dev.cairn.api.HttpRoute;
import dev.cairn.api.Place;
import java.util.List;

/** Writes routes, a line each, under the file that declares them. */
record RouteReply(Envelope envelope) {
    String lines(List<HttpRoute> routes) {
        StringBuilder out = new StringBuilder();
        Cite.group(routes, route -> envelope.path(route.handler().root(), route.path()))
                .forEach((file, inFile) -> out.append(file + "\n").append(Cite.linePer(inFile, this::line)));
        return out.toString();
    }

    static String label(HttpRoute route) {
        return route.method() + " " + Cite.line(route.pattern());
    }

    private String line(HttpRoute route) {
        Place handler = route.handler();
        String where = handler.path().equals(route.path()) ? Cite.within(handler) : envelope.cite(handler);
        return " %d: %s → %s".formatted(route.line(), label(route), Cite.join(Cite.name(handler.symbol(), null), where))
                + (route.text() == null ? "" : "\n  " + Cite.line(route.text()));
    }
}
