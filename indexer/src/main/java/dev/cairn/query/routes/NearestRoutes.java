package dev.cairn.query.routes;

import dev.cairn.link.match.Address;
import dev.cairn.link.match.Route;
import dev.cairn.query.FolderScope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Orders routes by how like a URL they are written: segments in common, in order, with spelling mistakes allowed. */
final class NearestRoutes {
    private static final int MAX_SEGMENTS = 32;
    private static final double PARAMETER = 0.3;
    private static final double UNPAIRED = 0.1;
    private static final double OTHER_METHOD = 0.05;

    private record Scored(FolderScope scope, Route route, double score) {}

    private NearestRoutes() {}

    static List<HandledRoute> to(UrlQuery url, List<FolderScope> scopes, int limit) {
        List<Set<String>> given = url.address().segments().stream()
                .limit(MAX_SEGMENTS)
                .map(NearestRoutes::pairs)
                .toList();
        List<Scored> scored = new ArrayList<>();
        for (FolderScope scope : scopes) {
            for (Route route : EndpointIndex.of(scope).table().routes()) {
                double score = likeness(given, Address.of(route.pattern()).segments());
                scored.add(new Scored(scope, route, score - (route.method().equals(url.method()) ? 0 : OTHER_METHOD)));
            }
        }
        scored.sort(Comparator.comparingDouble(each -> -each.score()));
        return scored.stream()
                .flatMap(each -> HandledRoute.of(each.scope(), each.route()).stream())
                .limit(limit)
                .toList();
    }

    /** The best alignment of the two lists. */
    private static double likeness(List<Set<String>> given, List<String> pattern) {
        double[] best = new double[given.size() + 1];
        for (String segment : pattern) {
            Set<String> expected = pairs(segment);
            double[] next = new double[best.length];
            for (int i = 0; i < given.size(); i++) {
                double paired = segment.startsWith("{") ? PARAMETER : overlap(expected, given.get(i));
                next[i + 1] = Math.max(best[i] + paired, Math.max(next[i], best[i + 1]));
            }
            best = next;
        }
        return best[given.size()] - UNPAIRED * Math.abs(given.size() - pattern.size());
    }

    /** From 0 to 1. */
    private static double overlap(Set<String> first, Set<String> second) {
        return 2.0 * first.stream().filter(second::contains).count() / (first.size() + second.size());
    }

    private static Set<String> pairs(String segment) {
        String padded = "/" + segment.toLowerCase(Locale.ROOT) + "/";
        Set<String> pairs = new HashSet<>();
        for (int i = 0; i + 1 < padded.length(); i++) {
            pairs.add(padded.substring(i, i + 2));
        }
        return pairs;
    }
}
