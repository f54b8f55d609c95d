package dev.cairn.link.match;

import dev.cairn.api.Resolution;
import dev.cairn.catalog.Endpoint;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.TestPaths;
import dev.cairn.link.Lists;
import dev.cairn.link.ProjectFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Chooses the handlers of a request among the routes that fit it. */
public final class RequestMatcher {
    /** More handlers than this say nothing about where a request goes. */
    private static final int MOST_GUESSES = 4;

    /** Equally good routes, each of another handler. */
    public record Choice(List<Route> routes, Resolution resolution) {}

    private RequestMatcher() {}

    /**
     * @param senderPath of the file that holds the request
     * @param matches of {@link RouteTable#answering}, the best first
     */
    public static Choice choose(Endpoint request, String senderPath, List<RouteTable.Match> matches) {
        boolean inProcess = request.is(Endpoint.Trait.IN_PROCESS);
        // A route of which no part is known would fit any address.
        List<RouteTable.Match> open = Lists.filter(
                matches,
                match -> serves(match.route().path(), senderPath)
                        && (match.fit().literals() > 0
                                || !match.route().pattern().contains(Endpoint.UNKNOWN)
                                || Address.of(request.key()).segments().isEmpty()));
        if (inProcess) {
            open = nearest(
                    open, match -> moduleCloseness(senderPath, match.route().path()));
        }
        if (open.isEmpty()) {
            return new Choice(List.of(), Resolution.NAME_ONLY);
        }
        RouteTable.Match first = open.get(0);
        List<RouteTable.Match> best = Lists.filter(
                open,
                match -> match.fit().equals(first.fit())
                        && (match.route().method().equals(first.route().method())
                                || request.qualifier().equals(Route.ANY_METHOD)));
        if (TestPaths.isTest(senderPath)) {
            // Another test's copy of a route lies near, but is not the one that is meant.
            best = nearest(
                    best,
                    match -> match.route().path().equals(senderPath)
                                    || !TestPaths.isTest(match.route().path())
                            ? 1
                            : 0);
            best = nearest(
                    best,
                    match -> ProjectFile.closeness(senderPath, match.route().path()));
        }
        Map<Long, Route> byHandler = new LinkedHashMap<>();
        best.forEach(match -> byHandler.putIfAbsent(match.route().handler(), match.route()));
        Address address = Address.of(request.key());
        boolean said = first.fit().literals() > 0
                || inProcess
                || !address.host().isEmpty()
                || (address.segments().isEmpty() && address.rooted());
        boolean proven = first.fit().proven() && said && byHandler.size() == 1 && !request.is(Endpoint.Trait.GUESS);
        return new Choice(
                byHandler.size() > MOST_GUESSES || !(said || !address.literals().isEmpty())
                        ? List.of()
                        : List.copyOf(byHandler.values()),
                proven ? Resolution.RESOLVED : Resolution.NAME_ONLY);
    }

    /** A route that a test declares serves only tests, and one in a file of test cases only those. */
    private static boolean serves(String routePath, String senderPath) {
        String name = RelativePaths.name(routePath);
        if (TestPaths.isTest(name) && !name.equals("conftest.py")) {
            return routePath.equals(senderPath);
        }
        return TestPaths.isTest(senderPath) || !TestPaths.isTest(routePath);
    }

    /** A test client reaches only its own module, whose folder is the one above "src". */
    private static int moduleCloseness(String sender, String route) {
        int source = sender.indexOf("/src/");
        return source >= 0 && route.startsWith(sender.substring(0, source + 1)) ? 1 : 0;
    }

    private static List<RouteTable.Match> nearest(
            List<RouteTable.Match> matches, ToIntFunction<RouteTable.Match> closeness) {
        int most = matches.stream().mapToInt(closeness).max().orElse(0);
        return Lists.filter(matches, match -> closeness.applyAsInt(match) == most);
    }
}
