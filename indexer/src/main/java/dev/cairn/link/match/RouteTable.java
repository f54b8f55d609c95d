package dev.cairn.link.match;

import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoints;
import dev.cairn.link.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** A folder's routes, by the addresses that reach them. */
public final class RouteTable {
    public record Match(Route route, PathPattern.Fit fit) {}

    /** @param inProcess whether it is the path without the service's own, as only a test client writes it */
    private record Entry(Route route, PathPattern pattern, boolean inProcess) {}

    private final RouterTree routers;
    private final List<Route> routes = new ArrayList<>();
    private final Set<String> knownHosts = new HashSet<>();
    private final ListMultimap<String, Entry> entries =
            MultimapBuilder.linkedHashKeys().arrayListValues().build();

    public RouteTable(Endpoints endpoints) {
        routers = new RouterTree(endpoints);
        Services services = new Services(endpoints);
        Set<List<Object>> seen = new HashSet<>();
        for (Endpoint declared : endpoints.of(Endpoint.Role.ROUTE)) {
            for (RouterTree.Prefix prefix : routers.prefixesOf(declared.scope())) {
                String inner = UrlPaths.join(prefix.path(), declared.key());
                if (seen.add(List.of(inner, declared.qualifier(), declared.chunk()))) {
                    Route route = services.route(declared, prefix.root(), inner);
                    add(route, inner, services.pathsAtGateways(route));
                }
            }
        }
    }

    /** By the path of the declaring file, then in the order of the source. */
    public List<Route> routes() {
        return routes;
    }

    /** Every route that an address fits, the best first. */
    public List<Match> matching(String method, Address address) {
        return matches(entries.values(), method, address, true);
    }

    /** The routes that a request may reach, the best first. */
    public List<Match> answering(Endpoint request) {
        Address address = Address.of(routers.pathFrom(request.scope(), request.key()));
        boolean inProcess = request.is(Endpoint.Trait.IN_PROCESS);
        if (address.isPublic() && !inProcess) {
            return List.of();
        }
        List<Entry> keyed =
                keysOf(address).flatMap(key -> entries.get(key).stream()).toList();
        List<Match> found = matches(Lists.concat(keyed, entries.get("")), request.qualifier(), address, inProcess);
        if (found.isEmpty() && address.hasUnknowns() && !address.literals().isEmpty()) {
            found = matches(entries.values(), request.qualifier(), address, inProcess);
        }
        String host = Services.hostOf(address);
        // "lb://" names a service as a registry knows it, so no other service can be meant.
        if (!host.isEmpty() && (knownHosts.contains(host) || request.key().startsWith("lb://"))) {
            found = Lists.filter(found, match -> match.route().hosts().contains(host));
        }
        return found;
    }

    /** The {@link PathPattern#key} of each path that a route is served under. */
    public Set<String> keys() {
        return entries.keySet();
    }

    /** The keys of the patterns that an address may be proven to fit, apart from "". */
    public static Stream<String> keysOf(Address address) {
        return Stream.concat(address.literals().stream(), lastWithoutQuery(address))
                .distinct();
    }

    /** Whether the address names the host of some route. */
    public boolean serves(Address address) {
        return !Services.hostOf(address).isEmpty() && knownHosts.contains(Services.hostOf(address));
    }

    private static Stream<String> lastWithoutQuery(Address address) {
        String last = Iterables.getLast(address.segments(), "");
        return last.endsWith(Endpoint.UNKNOWN) && !last.equals(Endpoint.UNKNOWN)
                ? Stream.of(last.replace(Endpoint.UNKNOWN, "").toLowerCase(Locale.ROOT))
                : Stream.of();
    }

    private static List<Match> matches(
            Collection<Entry> candidates, String method, Address address, boolean inProcess) {
        Map<Route, Match> best = new LinkedHashMap<>();
        for (Entry entry : candidates) {
            PathPattern.Fit fit = (inProcess || !entry.inProcess()) && accepts(entry.route(), method)
                    ? entry.pattern().fit(address)
                    : null;
            if (fit != null && (address.rooted() || fit.literals() > 0)) {
                best.merge(
                        entry.route(),
                        new Match(entry.route(), fit),
                        BinaryOperator.maxBy(Comparator.comparing(Match::fit)));
            }
        }
        return best.values().stream()
                .sorted(Comparator.comparing(Match::fit)
                        .thenComparing(match -> match.route().method().equals(method))
                        .reversed())
                .toList();
    }

    private static boolean accepts(Route route, String method) {
        return route.method().equals(method)
                || route.method().equals(Route.ANY_METHOD)
                || method.equals(Route.ANY_METHOD)
                || (method.equals("HEAD") && route.method().equals("GET"));
    }

    /** @param inner its path within its service */
    private void add(Route route, String inner, List<String> atGateways) {
        routes.add(route);
        knownHosts.addAll(route.hosts());
        index(route, route.pattern(), false);
        if (!route.pattern().equals(inner)) {
            index(route, inner, true);
        }
        atGateways.forEach(path -> index(route, path, false));
    }

    private void index(Route route, String path, boolean inProcess) {
        PathPattern pattern = new PathPattern(path);
        entries.put(pattern.key(), new Entry(route, pattern, inProcess));
    }
}
