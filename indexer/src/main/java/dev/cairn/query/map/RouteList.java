package dev.cairn.query.map;

import com.google.common.collect.Iterables;
import dev.cairn.api.HttpRoute;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.Endpoint;
import dev.cairn.core.TestPaths;
import dev.cairn.core.Texts;
import dev.cairn.link.match.Address;
import dev.cairn.link.match.Route;
import dev.cairn.query.FolderScope;
import dev.cairn.query.Places;
import dev.cairn.query.routes.HandledRoute;
import dev.cairn.query.routes.UrlQuery;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Picks the routes that the relation {@code routes} lists. */
public final class RouteList {
    /** For an empty list. */
    public static final String WHAT_IS_READ =
            "Routes are read from Spring, JAX-RS, FastAPI, Flask, Django, Express, NestJS, Next.js, net/http, chi, gin, ASP.NET Core, Rails, Laravel and axum. See docs/frameworks.md. For another framework, search for a part of the path with `exact`.";

    /** Ends a URL that stands for every route under it. */
    static final String ALL_UNDER = "*";

    private static final int MAX_LINE_CHARS = 160;

    private final Consumer<String> notes;

    /** @param notes is told what a list leaves out */
    public RouteList(Consumer<String> notes) {
        this.notes = notes;
    }

    /** Without those that tests declare, unless the folder is one of tests. */
    public List<HandledRoute> in(List<FolderScope> folders) {
        return withoutTests(folders.stream()
                .flatMap(folder -> HandledRoute.all(folder).stream())
                .toList());
    }

    /** Those that a file declares or handles. */
    public List<HandledRoute> inFile(FolderScope scope, String path) {
        return HandledRoute.all(FolderArgument.narrowed(scope, path));
    }

    /** Those that some chunks handle, or that are declared within them. */
    public List<HandledRoute> of(FolderScope scope, List<Chunk> chunks) {
        Set<Long> ids = chunks.stream().map(Chunk::id).collect(Collectors.toSet());
        return HandledRoute.all(scope).stream()
                .filter(each -> ids.contains(each.route().handler())
                        || chunks.stream()
                                .anyMatch(chunk -> declares(chunk, each.route().declaration())))
                .toList();
    }

    /** The best match first. A test's own routes are given only where no other matches. */
    public List<HandledRoute> at(UrlQuery url, List<FolderScope> scopes) {
        List<String> segments = url.address().segments();
        List<HandledRoute> found =
                !segments.isEmpty() && Iterables.getLast(segments).equals(ALL_UNDER)
                        ? under(url.method(), segments.subList(0, segments.size() - 1), scopes)
                        : url.matching(scopes);
        int below = found.isEmpty() ? under(url.method(), segments, scopes).size() : 0;
        if (below > 0) {
            notes.accept("Routes lie under this path: %d. Add /%s to list them.".formatted(below, ALL_UNDER));
        }
        return found.stream().allMatch(RouteList::isTests) ? found : withoutTests(found);
    }

    /** @param withText whether to quote the line that declares it */
    public static HttpRoute show(HandledRoute found, boolean withText) {
        Route route = found.route();
        Endpoint declaration = route.declaration();
        String text = withText
                ? Texts.abbreviate(
                        found.scope()
                                .catalog()
                                .lines(declaration.file())
                                .line(declaration.line())
                                .strip(),
                        MAX_LINE_CHARS)
                : null;
        return new HttpRoute(
                route.method(),
                route.pattern(),
                Places.of(found.scope(), found.handler()),
                route.path(),
                declaration.line(),
                text);
    }

    static boolean isTests(HandledRoute found) {
        return TestPaths.isTest(found.route().path())
                && !TestPaths.isTest(found.scope().within() + "/");
    }

    private List<HandledRoute> withoutTests(List<HandledRoute> all) {
        List<String> files = all.stream()
                .filter(RouteList::isTests)
                .map(each -> each.route().path())
                .toList();
        if (!files.isEmpty()) {
            notes.accept(
                    "Routes that tests declare are left out: %d, in %s. Give such a file as the target to list them."
                            .formatted(
                                    files.size(),
                                    Texts.listing(files.stream().distinct().toList())));
        }
        return all.stream().filter(each -> !isTests(each)).toList();
    }

    private static boolean declares(Chunk chunk, Endpoint declaration) {
        return chunk.fileId() == declaration.file()
                && chunk.passage().startLine() <= declaration.line()
                && declaration.line() <= chunk.passage().extentEndLine();
    }

    private static List<HandledRoute> under(String method, List<String> prefix, List<FolderScope> scopes) {
        return scopes.stream()
                .flatMap(scope -> HandledRoute.all(scope).stream())
                .filter(each -> method.equals(Route.ANY_METHOD)
                        || List.of(method, Route.ANY_METHOD)
                                .contains(each.route().method()))
                .filter(each -> startsWith(Address.of(each.route().pattern()).segments(), prefix))
                .toList();
    }

    private static boolean startsWith(List<String> pattern, List<String> prefix) {
        return prefix.size() <= pattern.size()
                && IntStream.range(0, prefix.size())
                        .allMatch(i -> pattern.get(i).equalsIgnoreCase(prefix.get(i))
                                || (pattern.get(i).startsWith("{")
                                        && prefix.get(i).startsWith("{")));
    }
}
