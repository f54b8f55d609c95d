package dev.cairn.query.map;

import dev.cairn.link.match.Address;
import dev.cairn.query.routes.HandledRoute;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sums routes up by the prefix at which their paths part. */
final class RouteGroups {
    private RouteGroups() {}

    /** Each with its number of routes, the largest first. A group of one is that route. */
    static List<Map.Entry<String, Integer>> of(List<HandledRoute> routes) {
        return parts(routes, 0, routes.size())
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .toList();
    }

    static Stream<Map.Entry<String, Integer>> singly(List<HandledRoute> routes) {
        return routes.stream().map(route -> Map.entry(route.label(), 1));
    }

    /** The routes share {@code depth} segments. A group that has most of all is split again, if that still sums up. */
    private static Stream<Map.Entry<String, Integer>> parts(List<HandledRoute> routes, int depth, int all) {
        Map<String, List<HandledRoute>> byPrefix = routes.stream()
                .collect(Collectors.groupingBy(
                        route -> prefix(route, depth + 1), LinkedHashMap::new, Collectors.toList()));
        return byPrefix.entrySet().stream().flatMap(group -> {
            List<HandledRoute> members = group.getValue();
            if (members.size() == 1 || group.getKey().isEmpty()) {
                return singly(members);
            }
            String next = prefix(members.get(0), depth + 2);
            boolean goesOn = !next.isEmpty()
                    && members.stream()
                            .allMatch(route -> prefix(route, depth + 2).equals(next));
            boolean isResource = members.stream().anyMatch(route -> forksAtParameter(route, depth + 1));
            List<Map.Entry<String, Integer>> finer = !isResource && (goesOn || 2 * members.size() > all)
                    ? parts(members, depth + 1, all).toList()
                    : List.of();
            return finer.isEmpty() || 3 * finer.size() > 2 * members.size()
                    ? Stream.of(Map.entry(group.getKey() + "/" + RouteList.ALL_UNDER, members.size()))
                    : finer.stream();
        });
    }

    /** Whether the prefix is a resource's: the route goes on with a parameter. */
    private static boolean forksAtParameter(HandledRoute route, int depth) {
        List<String> segments = segments(route);
        return segments.size() > depth && segments.get(depth).startsWith("{");
    }

    /** "" if the path has fewer segments. */
    private static String prefix(HandledRoute route, int length) {
        List<String> segments = segments(route);
        return segments.size() < length ? "" : "/" + String.join("/", segments.subList(0, length));
    }

    private static List<String> segments(HandledRoute route) {
        return Address.of(route.route().pattern()).segments();
    }
}
