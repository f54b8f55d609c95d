package dev.cairn.link.match;

import com.google.common.base.CharMatcher;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoints;
import dev.cairn.core.RelativePaths;
import dev.cairn.link.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What a folder's services and gateways add to a route: host names, a base path, and paths that are forwarded to it. */
final class Services {
    private static final CharMatcher ALPHANUMERIC =
            CharMatcher.inRange('a', 'z').or(CharMatcher.inRange('0', '9'));

    private final Endpoints endpoints;
    private final List<Endpoint> proxies;
    private final SetMultimap<String, Endpoint.Terms> byRouter = LinkedHashMultimap.create();

    Services(Endpoints endpoints) {
        this.endpoints = endpoints;
        this.proxies = endpoints.of(Endpoint.Role.PROXY);
        endpoints.of(Endpoint.Role.SERVICE).forEach(service -> byRouter.put(service.scope(), service.terms()));
    }

    /**
     * @param root the outermost router around it
     * @param inner its path from there
     */
    Route route(Endpoint declared, String root, String inner) {
        String path = endpoints.pathOf(declared);
        Set<Endpoint.Terms> served = byRouter.get(root);
        Set<String> hosts = new HashSet<>(Lists.map(Address.split(RelativePaths.parent(path)), Services::hostName));
        served.forEach(service -> hosts.add(hostName(service.qualifier())));
        String base = served.stream()
                .map(Endpoint.Terms::key)
                .filter(key -> !key.isEmpty())
                .findFirst()
                .orElse("");
        return new Route(UrlPaths.join(base, inner), declared, path, hosts);
    }

    List<String> pathsAtGateways(Route route) {
        List<String> paths = new ArrayList<>();
        for (Endpoint proxy : proxies) {
            String replaced = UrlPaths.join(proxy.scope(), "/");
            if (route.hosts().contains(hostName(proxy.qualifier()))
                    && UrlPaths.join(route.pattern(), "/").startsWith(replaced)) {
                paths.add(UrlPaths.join(proxy.key(), route.pattern().substring(replaced.length() - 1)));
            }
        }
        return paths;
    }

    /** The service that an address names, spelled like {@link Route#hosts}; else "". */
    static String hostOf(Address address) {
        return hostName(address.host().split("\\.", 2)[0]);
    }

    private static String hostName(String name) {
        return ALPHANUMERIC.retainFrom(name.toLowerCase(Locale.ROOT));
    }
}
