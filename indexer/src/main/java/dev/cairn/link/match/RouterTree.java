package dev.cairn.link.match;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import com.google.common.graph.Traverser;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoints;
import dev.cairn.core.TestPaths;
import dev.cairn.link.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Which of a folder's routers are mounted in which, and the paths and namespaces that they pass down. */
final class RouterTree {
    /** Routers that are mounted in each other many times over would multiply. */
    private static final int MOST_PER_ROUTER = 64;

    private static final int DEEPEST_MOUNT = 32;

    /** @param root the outermost router */
    record Prefix(String path, String root) {}

    /** The mounts that give a router its paths. */
    private final SetMultimap<String, Endpoint.Terms> mounts = LinkedHashMultimap.create();

    private final SetMultimap<String, String> parents = LinkedHashMultimap.create();
    private final SetMultimap<String, String> ownNamespaces = LinkedHashMultimap.create();
    private final Map<String, List<Prefix>> prefixes = new HashMap<>();
    private final Map<String, List<String>> namespaces = new HashMap<>();

    RouterTree(Endpoints endpoints) {
        Multimaps.index(endpoints.of(Endpoint.Role.MOUNT), Endpoint::scope)
                .asMap()
                .forEach((router, found) -> {
                    List<Endpoint> all = List.copyOf(found);
                    Predicate<Endpoint> proven = mount -> !mount.is(Endpoint.Trait.GUESS);
                    Lists.filter(all, proven).forEach(mount -> parents.put(router, mount.qualifier()));
                    // A test that mounts one of the application's routers gives its routes no second address.
                    List<Endpoint> own = preferring(all, mount -> !TestPaths.isTest(endpoints.pathOf(mount)));
                    preferring(own, proven).forEach(mount -> mounts.put(router, mount.terms()));
                });
        endpoints
                .of(Endpoint.Role.NAMESPACE)
                .forEach(namespace -> ownNamespaces.put(namespace.scope(), namespace.key()));
    }

    /** A router, and all that it lies in. */
    Iterable<String> around(String router) {
        return Traverser.<String>forGraph(parents::get).breadthFirst(router);
    }

    /** What may stand before the paths of a router's routes. */
    List<Prefix> prefixesOf(String router) {
        return prefixesOf(router, 0);
    }

    /** A path that starts at a router, behind the first prefix found for it so far. It only reads, so threads may share it. */
    String pathFrom(String router, String path) {
        List<Prefix> known = prefixes.getOrDefault(router, List.of());
        return known.isEmpty() ? path : UrlPaths.join(known.get(0).path(), path);
    }

    /** What may stand before the names of a router's routes. */
    List<String> namespacesOf(String router) {
        return namespacesOf(router, 0);
    }

    private List<Prefix> prefixesOf(String router, int depth) {
        List<Prefix> atRoot = List.of(new Prefix("", router));
        if (router.isEmpty() || !mounts.containsKey(router)) {
            return atRoot;
        }
        return once(prefixes, router, depth, () -> {
            List<Prefix> found = new ArrayList<>();
            for (Endpoint.Terms mount : mounts.get(router)) {
                for (Prefix outer : prefixesOf(mount.qualifier(), depth + 1)) {
                    found.add(new Prefix(UrlPaths.join(outer.path(), mount.key()), outer.root()));
                }
            }
            return (found.isEmpty() ? atRoot : found).stream();
        });
    }

    private List<String> namespacesOf(String router, int depth) {
        return once(namespaces, router, depth, () -> {
            List<String> outer = new ArrayList<>();
            parents.get(router).forEach(parent -> outer.addAll(namespacesOf(parent, depth + 1)));
            Set<String> inner = ownNamespaces.containsKey(router) ? ownNamespaces.get(router) : Set.of("");
            return (outer.isEmpty() ? List.of("") : outer)
                    .stream().flatMap(head -> inner.stream().map(tail -> head + tail));
        });
    }

    /** Works out what a router has from those around it. One that is mounted within itself adds nothing. */
    private static <T> List<T> once(Map<String, List<T>> known, String router, int depth, Supplier<Stream<T>> work) {
        List<T> earlier = known.putIfAbsent(router, List.of());
        if (earlier != null || depth == DEEPEST_MOUNT) {
            return Objects.requireNonNullElse(earlier, List.of());
        }
        List<T> found = work.get().distinct().limit(MOST_PER_ROUTER).toList();
        known.put(router, found);
        return found;
    }

    private static List<Endpoint> preferring(List<Endpoint> mounts, Predicate<Endpoint> test) {
        List<Endpoint> passing = Lists.filter(mounts, test);
        return passing.isEmpty() ? mounts : passing;
    }
}
