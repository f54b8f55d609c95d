package dev.cairn.query.search;

import dev.cairn.api.SearchResult;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.Endpoint;
import dev.cairn.format.Passage;
import dev.cairn.link.match.Route;
import dev.cairn.projection.words.Terms;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import dev.cairn.query.report.Filler;
import dev.cairn.query.routes.HandledRoute;
import dev.cairn.query.routes.UrlQuery;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The handlers of the URL that a query is, or asks about.
 *
 * @param handlers those that the filters allow; none for any other query
 * @param isWholeAnswer whether the query asks for nothing else
 */
record RouteSearch(List<HandledRoute> handlers, boolean isWholeAnswer) {
    private static final RouteSearch NONE = new RouteSearch(List.of(), false);

    /** The stems of the words with which people ask for a handler. */
    private static final Set<String> ASKING = Set.copyOf(Terms.stemmedParts("""
            handler handles serves answers responds implements implementation defined definition declared route endpoint
            controller action view function method code source url path api http request find show behind goes
            get post put patch delete head options"""));

    /** {@code notes} is told the nearest routes of a URL that matches none. */
    static RouteSearch of(String query, List<SearchFilter> filters, Consumer<String> notes) {
        UrlQuery url = UrlQuery.inQuestion(query).orElse(null);
        if (url == null) {
            return NONE;
        }
        List<FolderScope> scopes =
                filters.stream().map(filter -> filter.folder.scope()).toList();
        if (url.best(scopes).isEmpty()) {
            boolean isMeant = !url.method().equals(Route.ANY_METHOD)
                    || UrlQuery.parse(query).isPresent();
            if (isMeant && !url.nearest(scopes).isEmpty()) {
                notes.accept(url.noMatch(scopes));
            }
            return NONE;
        }
        List<HandledRoute> handlers = url.best(scopes, route -> allows(filters, route.scope(), route.handler()));
        return new RouteSearch(handlers, !handlers.isEmpty() && asksForNothingElse(query));
    }

    List<SearchResult.Hit> hits() {
        return handlers.stream()
                .map(route -> Hits.of(
                        route.scope(), route.handler(), 1, snippet(route), List.of("route"), List.of(), null, null))
                .toList();
    }

    /** Where the handlers are registered, if that is not in plain sight. */
    List<SearchResult.Related> registrations(List<SearchFilter> filters) {
        List<SearchResult.Related> found = new ArrayList<>();
        for (HandledRoute route : handlers) {
            Endpoint declared = route.route().declaration();
            Places.innermost(route.scope().catalog().chunks(declared.file()), declared.line())
                    .filter(chunk -> !holdsDeclaration(route)
                            && chunk.id() != route.handler().id()
                            && allows(filters, route.scope(), chunk))
                    .ifPresent(chunk -> found.add(new SearchResult.Related(
                            ChunkIds.format(chunk.id()),
                            route.scope().root(),
                            route.route().path(),
                            declared.line(),
                            declared.line(),
                            Places.symbol(chunk.passage()),
                            null,
                            null,
                            "registered_by",
                            ChunkIds.format(route.handler().id()),
                            null,
                            null,
                            null)));
        }
        return found;
    }

    private static boolean allows(List<SearchFilter> filters, FolderScope scope, Chunk chunk) {
        return filters.stream()
                .anyMatch(filter -> filter.folder.scope().equals(scope) && filter.allowed.containsKey(chunk.fileId()));
    }

    private static boolean asksForNothingElse(String query) {
        return Arrays.stream(query.split("\\s+"))
                .filter(word -> !word.contains("/"))
                .flatMap(word -> Terms.parts(word).stream())
                .allMatch(part -> part.length() == 1 || Filler.isStopWord(part) || ASKING.contains(Terms.stem(part)));
    }

    /** From the decorator or, for a handler that is written in place, from the call that registers it. */
    private static Snippet snippet(HandledRoute route) {
        Passage passage = route.handler().passage();
        return Snippet.from(
                route.scope().catalog().lines(route.handler().fileId()),
                holdsDeclaration(route) ? route.route().declaration().line() : passage.nameLine(),
                passage.extentEndLine());
    }

    private static boolean holdsDeclaration(HandledRoute route) {
        Endpoint declared = route.route().declaration();
        Passage passage = route.handler().passage();
        return declared.file() == route.handler().fileId()
                && declared.line() >= passage.startLine()
                && declared.line() <= passage.extentEndLine();
    }
}
