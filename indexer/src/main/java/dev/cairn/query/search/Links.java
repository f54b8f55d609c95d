package dev.cairn.query.search;

import com.google.common.collect.Comparators;
import com.google.common.collect.Maps;
import dev.cairn.api.LinkType;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Edge;
import dev.cairn.projection.words.PassageShape;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Passes the best passages' scores along the graph: what is at fault is often next to what a report describes. */
final class Links {
    private static final int SEEDS = 30;
    private static final double SHARPNESS = 2.5;
    private static final int MOST_CALLERS = 20;
    private static final int MOST_OVERRIDES = 8;
    /** Shares are small, and being linked at all says most. */
    private static final double FLATTENING = 0.25;

    private final CatalogReader catalog;
    private final FileTable table;
    /** 1 for the folder that matches best, so that the best of another do not count as much. */
    private final double relevance;

    private final Hints hints = new Hints();

    private Links(SearchScope folder, double relevance) {
        this.relevance = relevance;
        catalog = folder.scope().catalog();
        table = folder.files();
    }

    private static boolean isUse(Edge edge) {
        return switch (edge.type()) {
            case CALLS, USES, REQUESTS, DELIVERS, INJECTS -> true;
            default -> false;
        };
    }

    static Hints from(List<Candidate> judged, SearchScope folder) {
        List<Candidate> best =
                judged.stream().filter(Links::isFunction).collect(Comparators.least(SEEDS, Candidate.BEST_FIRST));
        Map<Long, Double> shares = new LinkedHashMap<>();
        best.forEach(seed -> shares.put(
                seed.id(), Math.exp(SHARPNESS * (seed.score() - best.get(0).score()))));
        Links links = new Links(
                folder,
                judged.stream()
                        .mapToDouble(one -> Math.min(1, one.get(Signal.REPORT_WORDS)))
                        .max()
                        .orElse(0));
        double total = shares.values().stream().mapToDouble(Double::doubleValue).sum();
        shares.replaceAll((id, share) -> share / total);
        Map<Long, Double> called = links.add(Signal.CALLED_BY_BEST, links.callees(shares));
        links.add(Signal.CALLED_THROUGH_ONE, links.callees(largest(called)));
        links.add(Signal.CALLS_BEST, links.callers(shares));
        links.add(Signal.SHARES_OVERRIDE, links.overrides(shares));
        return links.hints;
    }

    private Map<Long, Double> add(Signal signal, Map<Long, Double> shares) {
        shares.forEach((id, share) -> hints.addToChunk(id, signal, relevance * Math.pow(share, FLATTENING)));
        return shares;
    }

    /** What everything calls gets little. */
    private Map<Long, Double> callees(Map<Long, Double> shares) {
        Map<Long, Double> received = spread(
                shares,
                id -> catalog.edgesFrom(id).stream().filter(Links::isUse).map(Edge::to));
        received.replaceAll((id, share) -> share / damping(id));
        return received;
    }

    private Map<Long, Double> callers(Map<Long, Double> shares) {
        Map<Long, Double> seldomUsed = Maps.filterKeys(shares, id -> table.usesOfChunk(id, catalog) < MOST_CALLERS);
        return spread(
                Maps.transformEntries(seldomUsed, (id, share) -> share / damping(id)),
                id -> catalog.edgesTo(id).stream().filter(Links::isUse).map(Edge::from));
    }

    private Map<Long, Double> overrides(Map<Long, Double> shares) {
        return spread(shares, id -> {
            List<Edge> below = catalog.edgesTo(id, LinkType.OVERRIDES);
            return Stream.concat(
                    catalog.edgesFrom(id).stream()
                            .filter(edge -> edge.type() == LinkType.OVERRIDES)
                            .map(Edge::to),
                    below.size() > MOST_OVERRIDES
                            ? Stream.empty()
                            : below.stream().map(Edge::from));
        });
    }

    private double damping(long id) {
        return Math.sqrt(Math.max(1, table.usesOfChunk(id, catalog)));
    }

    private static Map<Long, Double> spread(Map<Long, Double> shares, Function<Long, Stream<Long>> neighbours) {
        Map<Long, Double> received = new LinkedHashMap<>();
        shares.forEach((id, share) ->
                neighbours.apply(id).distinct().forEach(other -> received.merge(other, share, Double::sum)));
        return received;
    }

    /** Ties at the cut are left out, so that the result does not depend on ids. */
    private static Map<Long, Double> largest(Map<Long, Double> shares) {
        double cut = shares.values().stream()
                .sorted(Comparator.reverseOrder())
                .skip(SEEDS)
                .findFirst()
                .orElse(0.0);
        return Maps.filterValues(shares, share -> share > cut);
    }

    private static boolean isFunction(Candidate candidate) {
        return candidate.isCode()
                && !candidate.shape().is(PassageShape.Trait.TYPE)
                && !candidate.shape().is(PassageShape.Trait.VALUE);
    }
}
