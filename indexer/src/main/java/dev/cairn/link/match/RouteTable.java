package dev.cairn.link.match;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoints;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.TestPaths;
import dev.cairn.link.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** A folder's routes, with their mounts, services and gateways put together. */
public final class RouteTable {
    /** Routers that are mounted in each other many times over would multiply. */
    private static final int MOST_PREFIXES = 64;

    private static final int DEEPEST_MOUNT = 32;

    private static final CharMatcher ALPHANUMERIC =
            CharMatcher.inRange('a', 'z').or(CharMatcher.inRange('0', '9'));

    public record Match(Route route, PathPattern.Fit fit) {}

    /** @param inProcess whether it is the path without the service's own, as only a test client writes it */
    private record Entry(Route route, PathPattern pattern, boolean inProcess) {}

    /** @param root the outermost router */
    private record Prefix(String path, String root) {}

    private final SetMultimap<String, Endpoint.Terms> mounts = LinkedHashMultimap.create();
    private final SetMultimap<String, Endpoint.Terms> services = LinkedHashMultimap.create();
    private final Map<String, List<Prefix>> prefixes = new HashMap<>();
    private final List<Route> routes = new ArrayList<>();
    private final Set<String> knownHosts = new HashSet<>();
    private final ListMultimap<String, Entry> entries =
            MultimapBuilder.linkedHashKeys().arrayListValues().build();

    public RouteTable(Endpoints endpoints) {
        // A test that mounts one of the application's routers gives its routes no second address.
        Multimaps.index(endpoints.of(Endpoint.Role.MOUNT), Endpoint::scope)
                .asMap()
                .forEach((router, all) -> {
                    List<Endpoint> own =
                            Lists.filter(List.copyOf(all), mount -> !TestPaths.isTest(endpoints.pathOf(mount)));
                    (own.isEmpty() ? all : own).forEach(mount -> mounts.put(router, mount.terms()));
                });
        endpoints.of(Endpoint.Role.SERVICE).forEach(service -> services.put(service.scope(), service.terms()));
        List<Endpoint> proxies = endpoints.of(Endpoint.Role.PROXY);
        Set<List<Object>> seen = new HashSet<>();
        for (Endpoint declared : endpoints.of(Endpoint.Role.ROUTE)) {
            for (Prefix prefix : prefixesOf(declared.scope(), 0)) {
                String inner = join(prefix.path(), declared.key());
                if (seen.add(List.of(inner, declared.qualifier(), declared.chunk()))) {
                    add(declared, endpoints.pathOf(declared), inner, services.get(prefix.root()), proxies);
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
        Prefix start = Iterables.getFirst(prefixes.getOrDefault(request.scope(), List.of()), null);
        Address address = Address.of(start == null ? request.key() : join(start.path(), request.key()));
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
        String host = hostOf(address);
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
        return !hostOf(address).isEmpty() && knownHosts.contains(hostOf(address));
    }

    private static String hostOf(Address address) {
        return hostName(address.host().split("\\.", 2)[0]);
    }

    /** Joins two paths with one slash between them. */
    public static String join(String prefix, String path) {
        String head = CharMatcher.is('/')
                .trimTrailingFrom(prefix.isEmpty() || prefix.startsWith("/") ? prefix : "/" + prefix);
        if (path.isEmpty()) {
            return prefix.endsWith("/") || head.isEmpty() ? head + "/" : head;
        }
        return head + "/" + CharMatcher.is('/').trimLeadingFrom(path);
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

    private void add(Endpoint declared, String path, String inner, Set<Endpoint.Terms> served, List<Endpoint> proxies) {
        Set<String> hosts = new HashSet<>(Lists.map(Address.split(RelativePaths.parent(path)), RouteTable::hostName));
        served.forEach(service -> hosts.add(hostName(service.qualifier())));
        String base = served.stream()
                .map(Endpoint.Terms::key)
                .filter(key -> !key.isEmpty())
                .findFirst()
                .orElse("");
        Route route = new Route(join(base, inner), declared, path, hosts);
        routes.add(route);
        knownHosts.addAll(hosts);
        index(route, route.pattern(), false);
        if (!route.pattern().equals(inner)) {
            index(route, inner, true);
        }
        for (Endpoint proxy : proxies) {
            String replaced = join(proxy.scope(), "/");
            if (hosts.contains(hostName(proxy.qualifier()))
                    && join(route.pattern(), "/").startsWith(replaced)) {
                index(route, join(proxy.key(), route.pattern().substring(replaced.length() - 1)), false);
            }
        }
    }

    private void index(Route route, String path, boolean inProcess) {
        PathPattern pattern = new PathPattern(path);
        entries.put(pattern.key(), new Entry(route, pattern, inProcess));
    }

    private List<Prefix> prefixesOf(String router, int depth) {
        if (router.isEmpty() || !mounts.containsKey(router)) {
            return List.of(new Prefix("", router));
        }
        // A router that is mounted within itself adds nothing.
        List<Prefix> known = prefixes.putIfAbsent(router, List.of());
        if (known != null || depth == DEEPEST_MOUNT) {
            return Objects.requireNonNullElse(known, List.of());
        }
        Set<Prefix> found = new LinkedHashSet<>();
        boolean mounted = mounts.get(router).stream().anyMatch(mount -> mount.trait() != Endpoint.Trait.GUESS);
        for (Endpoint.Terms mount : mounts.get(router)) {
            if (mounted && mount.trait() == Endpoint.Trait.GUESS) {
                continue;
            }
            for (Prefix outer : prefixesOf(mount.qualifier(), depth + 1)) {
                found.add(new Prefix(join(outer.path(), mount.key()), outer.root()));
            }
        }
        List<Prefix> kept = found.isEmpty()
                ? List.of(new Prefix("", router))
                : found.stream().limit(MOST_PREFIXES).toList();
        prefixes.put(router, kept);
        return kept;
    }

    private static String hostName(String name) {
        return ALPHANUMERIC.retainFrom(name.toLowerCase(Locale.ROOT));
    }
}
