package dev.cairn.query.search;

import java.util.LinkedHashMap;
import com.google.common.collect.Comparators;
import dev.cairn.catalog.CatalogReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import dev.cairn.catalog.Edge;

/** Passes the best passages' scores along the graph. What is at fault is often called by what a query describes. */
final class Links {
    private static final int SEEDS = 30;
    private static final double SHARPNESS = 2.5;

    private Links() {}

    static boolean isUse(Edge edge) {
        return switch (edge.type()) {
            case CALLS, USES, REQUESTS, DELIVERS, INJECTS -> true;
            default -> false;
        };
    }

    private static boolean isFunction(Candidate candidate) {
        return candidate.isCode() && !Kinds.isType(candidate.passage()) && !Kinds.isValue(candidate.passage());
    }

    /** What everything calls gets little. */
    static Hints from(List<Candidate> judged, SearchScope folder) {
        CatalogReader catalog = folder.scope().catalog();
        List<Candidate> seeds = judged.stream().filter(Links::isFunction).collect(Comparators.least(SEEDS, Candidate.BEST_FIRST));
        Map<Long, Double> received = new HashMap<>();
        double total = 0;
        for (Candidate seed : seeds) {
            double share = Math.exp(SHARPNESS * (seed.score() - seeds.get(0).score()));
            total += share;
            catalog.edgesFrom(seed.chunk().id()).stream()
                    .filter(Links::isUse)
                    .map(Edge::to)
                    .distinct()
                    .forEach(target -> received.merge(target, share, Double::sum));
        }
        Hints hints = new Hints();
        for (Map.Entry<Long, Double> target : received.entrySet()) {
            int uses = Math.max(1, folder.files().usesOfChunk(target.getKey(), catalog));
            hints.addToChunk(target.getKey(), Signal.CALLED_BY_BEST, Math.pow(target.getValue() / total / Math.sqrt(uses), 0.25));
        }
        addFiles(seeds, folder, hints);
        return hints;
    }

    private static void addFiles(List<Candidate> seeds, SearchScope folder, Hints hints) {
        CatalogReader catalog = folder.scope().catalog();
        Map<Integer, Double> shares = new LinkedHashMap<>();
        seeds.forEach(seed -> shares.putIfAbsent(seed.chunk().fileId(), Math.exp(SHARPNESS * (seed.score() - seeds.get(0).score()))));
        Map<Integer, Double> received = new HashMap<>();
        shares.forEach((file, share) -> folder.files().dependenciesOf(file, catalog).forEach(target -> received.merge(target, share, Double::sum)));
        received.forEach((file, sum) -> hints.addToFile(file, Signal.FILE_USED_BY_BEST, Math.tanh(sum / (1 + 2 * folder.files().useShareOfFile(file, catalog)))));
    }
}
