package dev.cairn.link.siblings;

import com.google.common.collect.Streams;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Edge;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoints;
import dev.cairn.core.TestPaths;
import dev.cairn.link.Lists;
import dev.cairn.link.match.Address;
import dev.cairn.link.match.Channels;
import dev.cairn.link.match.PathPattern;
import dev.cairn.link.match.RequestMatcher;
import dev.cairn.link.match.RouteTable;
import dev.cairn.link.modules.Packages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives the keys on which folders are joined, and matches what that join has paired. Folders go by their numbers. */
public final class BorderMatcher {
    private static final String ROUTE = "route:";
    private static final String CHANNEL = "channel:";
    private static final String PACKAGE = "package:";

    /** A gateway or an exchange that one folder sets up passes things on to all. */
    private static final Set<Endpoint.Role> SHARED = Set.of(Endpoint.Role.PROXY, Endpoint.Role.BIND);

    /** The other folders that offer what a folder asks for. */
    public interface Partners {
        Set<Integer> of(int folder, String key);
    }

    /** A module's use of a package that a module of another folder builds. */
    public record Dependency(int importer, Packages.Use needed, int exporter, Packages.Use built) {}

    private final List<Border> borders;
    private final List<RouteTable> tables = new ArrayList<>();
    private final List<Channels> channels = new ArrayList<>();

    public BorderMatcher(List<Border> borders) {
        this.borders = borders;
        List<Endpoint> shared = borders.stream()
                .flatMap(border -> border.endpoints().all().stream())
                .filter(each -> SHARED.contains(each.role()))
                .toList();
        for (Border border : borders) {
            List<Endpoint> own = Lists.filter(border.endpoints().all(), each -> !SHARED.contains(each.role()));
            Endpoints endpoints =
                    new Endpoints(Lists.concat(own, shared), border.endpoints().paths());
            tables.add(new RouteTable(endpoints));
            channels.add(new Channels(endpoints));
        }
    }

    public Set<String> offered(int folder) {
        Border border = borders.get(folder);
        return Streams.concat(
                        tables.get(folder).keys().stream().map(key -> ROUTE + key),
                        border.open(Endpoint.Role.CONSUME).stream().map(consumer -> CHANNEL + consumer.key()),
                        border.packages().built().stream().map(use -> PACKAGE + use.key()))
                .collect(Collectors.toSet());
    }

    public Set<String> wanted(int folder) {
        Border border = borders.get(folder);
        return Streams.concat(
                        border.open(Endpoint.Role.REQUEST).stream().flatMap(BorderMatcher::keysOf),
                        border.open(Endpoint.Role.PUBLISH).stream().flatMap(event -> channelsOf(folder, event)),
                        border.packages().needed().stream().map(use -> PACKAGE + use.key()))
                .collect(Collectors.toSet());
    }

    /** Requests and deliveries. */
    public List<Edge> edges(Partners partners) {
        Set<Edge> edges = new LinkedHashSet<>();
        for (int folder = 0; folder < borders.size(); folder++) {
            for (Endpoint request : borders.get(folder).open(Endpoint.Role.REQUEST)) {
                RequestMatcher.Choice choice = choose(folder, request, partners);
                choice.routes()
                        .forEach(route ->
                                edges.add(edge(request, route.handler(), LinkType.REQUESTS, choice.resolution())));
            }
            for (Endpoint event : borders.get(folder).open(Endpoint.Role.PUBLISH)) {
                offering(folder, channelsOf(folder, event), partners)
                        .flatMap(other -> channels.get(other).receiving(event).stream())
                        .filter(consumer -> !consumer.is(Endpoint.Trait.IN_PROCESS))
                        .forEach(consumer -> edges.add(edge(
                                event, consumer.chunk(), LinkType.DELIVERS, Channels.resolution(event, consumer))));
            }
        }
        return List.copyOf(edges);
    }

    public List<Dependency> dependencies(Partners partners) {
        List<Dependency> found = new ArrayList<>();
        for (int folder = 0; folder < borders.size(); folder++) {
            for (Packages.Use needed : borders.get(folder).packages().needed()) {
                for (int other : partners.of(folder, PACKAGE + needed.key())) {
                    for (Packages.Use built : borders.get(other).packages().built()) {
                        if (built.key().equals(needed.key())) {
                            found.add(new Dependency(folder, needed, other, built));
                        }
                    }
                }
            }
        }
        return found;
    }

    /** A request stays in its folder unless it names another's host, or another's route fits it better. */
    private RequestMatcher.Choice choose(int folder, Endpoint request, Partners partners) {
        Address address = Address.of(request.key());
        boolean namesHost = tables.stream().anyMatch(table -> table.serves(address));
        Function<Integer, Stream<RouteTable.Match>> matches =
                other -> namesHost && !tables.get(other).serves(address)
                        ? Stream.empty()
                        : tables.get(other).answering(request).stream();
        Optional<PathPattern.Fit> own =
                matches.apply(folder).map(RouteTable.Match::fit).findFirst();
        List<RouteTable.Match> better = offering(folder, keysOf(request), partners)
                .flatMap(matches)
                .filter(match -> match.fit().literals() > 0
                        && !TestPaths.isTest(match.route().path()))
                .filter(match -> own.isEmpty() || match.fit().compareTo(own.get()) > 0)
                .sorted(Comparator.comparing(RouteTable.Match::fit).reversed())
                .toList();
        return RequestMatcher.choose(request, "", better);
    }

    private static Stream<Integer> offering(int folder, Stream<String> keys, Partners partners) {
        return keys.flatMap(key -> partners.of(folder, key).stream()).distinct().sorted();
    }

    private Stream<String> channelsOf(int folder, Endpoint event) {
        return channels.get(folder).channelsOf(event).stream().map(key -> CHANNEL + key);
    }

    private static Stream<String> keysOf(Endpoint request) {
        return RouteTable.keysOf(Address.of(request.key())).map(key -> ROUTE + key);
    }

    private static Edge edge(Endpoint from, long to, LinkType type, Resolution resolution) {
        return new Edge(from.chunk(), to, type, resolution, from.line());
    }
}
