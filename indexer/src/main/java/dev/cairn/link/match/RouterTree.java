package dev.cairn.link.match;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.graph.Traverser;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Which of a folder's routers lie in which, for what they pass down besides their paths. */
final class RouterTree {
    /** Routers that are mounted in each other many times over would multiply. */
    private static final int MOST_NAMESPACES = 64;

    private static final int DEEPEST_MOUNT = 32;

    private final SetMultimap<String, String> parents = LinkedHashMultimap.create();
    private final SetMultimap<String, String> own = LinkedHashMultimap.create();
    private final Map<String, List<String>> namespaces = new HashMap<>();

    RouterTree(Endpoints endpoints) {
        for (Endpoint mount : endpoints.of(Endpoint.Role.MOUNT)) {
            if (!mount.is(Endpoint.Trait.GUESS)) {
                parents.put(mount.scope(), mount.qualifier());
            }
        }
        endpoints.of(Endpoint.Role.NAMESPACE).forEach(namespace -> own.put(namespace.scope(), namespace.key()));
    }

    /** A router, and all that it lies in. */
    Iterable<String> around(String router) {
        return Traverser.<String>forGraph(parents::get).breadthFirst(router);
    }

    /** What may stand before the names of a router's routes. */
    List<String> namespacesOf(String router) {
        return namespacesOf(router, 0);
    }

    private List<String> namespacesOf(String router, int depth) {
        List<String> known = namespaces.putIfAbsent(router, List.of());
        if (known != null || depth == DEEPEST_MOUNT) {
            return Objects.requireNonNullElse(known, List.of());
        }
        List<String> outer = new ArrayList<>();
        parents.get(router).forEach(parent -> outer.addAll(namespacesOf(parent, depth + 1)));
        Set<String> inner = own.containsKey(router) ? own.get(router) : Set.of("");
        List<String> found = (outer.isEmpty() ? List.of("") : outer)
                .stream()
                        .flatMap(head -> inner.stream().map(tail -> head + tail))
                        .distinct()
                        .limit(MOST_NAMESPACES)
                        .toList();
        namespaces.put(router, found);
        return found;
    }
}
