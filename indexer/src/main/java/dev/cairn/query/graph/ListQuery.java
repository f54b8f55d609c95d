package dev.cairn.query.graph;

import dev.cairn.api.Cancellation;
import dev.cairn.api.GraphResult;
import dev.cairn.api.HttpRoute;
import dev.cairn.api.Place;
import dev.cairn.api.ProjectMap;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.projection.graph.Crossings;
import dev.cairn.projection.graph.FolderGraph;
import dev.cairn.query.FolderScope;
import dev.cairn.query.PathArgument;
import dev.cairn.query.cite.CitedFile;
import dev.cairn.query.map.FolderArgument;
import dev.cairn.query.map.MapQuery;
import dev.cairn.query.map.RouteList;
import dev.cairn.query.routes.HandledRoute;
import dev.cairn.query.routes.UrlQuery;
import dev.cairn.query.routes.UrlTarget;
import dev.cairn.query.unused.UnusedQuery;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** One request for a relation that lists what a folder holds, and walks no edge. A target of "" is every folder. */
record ListQuery(List<FolderScope> scopes, ResultPage page, Cancellation cancellation, Consumer<String> notes) {
    /** Of so few routes, the lines that declare them are quoted. */
    private static final int MOST_QUOTED = 3;

    /** Empty if the target is no folder. */
    Optional<GraphResult> map(String argument, Crossings crossings, Function<FolderScope, FolderGraph> graphs) {
        List<FolderScope> folders = folders(argument);
        if (folders.isEmpty() && !argument.isEmpty()) {
            return Optional.empty();
        }
        MapQuery query = new MapQuery(
                folders, scopes, crossings, () -> graphs.apply(scopes.get(0)).modules(), cancellation, notes);
        List<Supplier<ProjectMap.MapModule>> modules = query.modules();
        return Optional.of(listing(List.of(), modules.size())
                .withMap(query.map(page.of(modules).stream().map(Supplier::get).toList())));
    }

    GraphResult routes(String argument) {
        RouteList list = new RouteList(notes);
        Optional<UrlQuery> url = UrlQuery.parse(argument).filter(parsed -> !isPath(argument, parsed));
        if (url.isPresent()) {
            List<HandledRoute> found = list.at(url.get(), scopes);
            GraphResult result = routes(List.of(), found, found.size() <= MOST_QUOTED);
            return found.isEmpty() ? result.withNearestRoutes(show(url.get().nearest(scopes), false)) : result;
        }
        List<FolderScope> folders = folders(argument);
        if (!folders.isEmpty()) {
            return routes(List.of(), list.in(folders), false);
        }
        List<GraphTarget> targets = new TargetResolver(scopes, notes).resolve(argument);
        List<HandledRoute> found = targets.stream()
                .flatMap(target -> (target.wholeFile()
                                ? list.inFile(
                                        target.scope(), target.places().get(0).path())
                                : list.of(target.scope(), target.withMembers()))
                        .stream())
                .distinct()
                .toList();
        return routes(places(targets), found, !targets.get(0).wholeFile() && found.size() <= MOST_QUOTED);
    }

    GraphResult unused(String argument, UnusedQuery query) {
        Function<String, List<Place>> unusedIn = path -> query.find(scopes, path, cancellation, notes);
        if (argument.isEmpty()) {
            return symbols(List.of(), unusedIn.apply(""));
        }
        List<FolderScope> folders = folders(argument);
        if (!folders.isEmpty()) {
            return symbols(
                    List.of(),
                    folders.stream()
                            .flatMap(folder ->
                                    unusedIn
                                            .apply(folder.root()
                                                    .resolve(folder.within())
                                                    .toString())
                                            .stream())
                            .toList());
        }
        List<GraphTarget> targets = new TargetResolver(scopes, notes).resolve(argument);
        Set<String> ids = targets.stream()
                .flatMap(target -> target.withMembers().stream())
                .map(chunk -> ChunkIds.format(chunk.id()))
                .collect(Collectors.toSet());
        List<Place> found = places(targets).stream()
                .map(place -> place.root().resolve(place.path()))
                .distinct()
                .flatMap(file -> unusedIn.apply(file.toString()).stream())
                .filter(place -> ids.contains(place.id()))
                .toList();
        return symbols(places(targets), found);
    }

    /** A folder's path, or else an ending of one, as the map writes it. A bare name may mean a type or a file instead. */
    private List<FolderScope> folders(String argument) {
        List<FolderScope> exact = FolderArgument.find(argument, scopes);
        List<FolderScope> found = exact.isEmpty() ? FolderArgument.byEnding(argument, scopes) : exact;
        if (found.isEmpty() || argument.isEmpty() || argument.equals(".") || argument.contains("/")) {
            return found;
        }
        boolean isTaken = new TargetResolver(scopes)
                .find(argument).stream()
                        .anyMatch(target -> target.wholeFile()
                                || (target.chunks().get(0).passage().name().equals(argument)
                                        && (exact.isEmpty()
                                                || target.withMembers().size() > 1)));
        if (isTaken) {
            notes.accept("`%s` is also a folder. Give `%s/` for that.".formatted(argument, argument));
        }
        return isTaken ? List.of() : found;
    }

    /** An absolute path reads as a URL too. Where the folder is "/app", "/app/login" is a path only if it is indexed. */
    private boolean isPath(String argument, UrlQuery url) {
        if (url.isCertain()) {
            return !UrlTarget.looksLikeUrl(argument);
        }
        boolean citesFile = !CitedFile.find(argument, scopes, note -> {}).isEmpty();
        return PathArgument.inside(argument, scopes).isEmpty()
                ? citesFile && url.best(scopes).isEmpty()
                : citesFile || !FolderArgument.find(argument, scopes).isEmpty();
    }

    private GraphResult routes(List<Place> targets, List<HandledRoute> all, boolean withText) {
        if (all.isEmpty() && targets.isEmpty()) {
            notes.accept(RouteList.WHAT_IS_READ);
        }
        return listing(targets, all.size()).withRoutes(show(page.of(all), withText));
    }

    private GraphResult symbols(List<Place> targets, List<Place> all) {
        return listing(targets, all.size()).withSymbols(List.copyOf(page.of(all)));
    }

    private GraphResult listing(List<Place> targets, int total) {
        return GraphResult.of(targets, total, page.endsBefore(total), List.of());
    }

    private static List<HttpRoute> show(List<HandledRoute> routes, boolean withText) {
        return routes.stream().map(route -> RouteList.show(route, withText)).toList();
    }

    private static List<Place> places(List<GraphTarget> targets) {
        return targets.stream().flatMap(target -> target.places().stream()).toList();
    }
}
