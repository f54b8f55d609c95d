package dev.cairn.query.moments;

import dev.cairn.api.EvidenceType;
import dev.cairn.api.MomentsResult;
import dev.cairn.core.Hashes;
import dev.cairn.media.store.Asset;
import dev.cairn.media.store.Segment;
import dev.cairn.media.store.VideoStore;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One search of one library. */
public final class MomentFinder {
    private static final int MOST_SEEDS = 600;
    private static final int MOST_NEAR_TEXTS = 60;
    private static final double LEAST_MEANING = 0.3;
    private static final double LEAST_OBJECT_MEANING = 0.45;

    /** A moment, and whether an agent may act on it. Its thumbnail is best taken at {@code showAt}. */
    public record Found(MomentsResult.Moment moment, boolean sure, double showAt) {}

    private final VideoStore store;
    private final MomentQuery query;
    private final MomentFilter filter;
    private final Map<Long, Asset> assets = new HashMap<>();
    private final Map<Long, Match> segments = new LinkedHashMap<>();
    private final List<Match> frames = new ArrayList<>();
    private final MomentRanker ranker;

    /** Looks up the query's words. Meaning and likeness may be added before {@link #best}. */
    public MomentFinder(VideoStore store, String text, MomentFilter filter) {
        this.store = store;
        this.query = new MomentQuery(text);
        this.filter = filter;
        store.read(() -> store.assets().all()).stream()
                .filter(filter::allows)
                .forEach(asset -> assets.put(asset.id(), asset));
        long total = store.read(() -> store.segments().count());
        ranker = new MomentRanker(
                query,
                IntStream.range(0, query.wants().size())
                        .mapToDouble(want -> 1 + Math.log((total + 1.0) / (lookUp(want) + 1)) / 3)
                        .toArray());
    }

    /** Returns how many segments have the word. */
    private int lookUp(int want) {
        int found = 0;
        for (Map.Entry<String, Double> term : query.wants().get(want).terms().entrySet()) {
            List<Segment> having = store.read(() -> store.segments().withTerm(term.getKey()));
            having.stream()
                    .filter(this::allows)
                    .forEach(segment -> match(segment).satisfies(want, term.getValue()));
            found += having.size();
        }
        return found;
    }

    public boolean seesNoFile() {
        return assets.isEmpty();
    }

    public void addMeaning(TextVectors vectors) {
        int added = 0;
        Map<Long, Double> near = vectors.near(query.text(), LEAST_MEANING);
        segments.values()
                .forEach(match -> means(
                        match, near.getOrDefault(Hashes.key(match.segment().value()), 0.0)));
        for (Map.Entry<Long, Double> text : near.entrySet().stream()
                .sorted(Map.Entry.<Long, Double>comparingByValue().reversed())
                .toList()) {
            List<Segment> saying = store.read(() -> store.segments().withText(text.getKey())).stream()
                    .filter(segment -> allows(segment) && hasMeaning(segment, text.getValue()))
                    .toList();
            saying.forEach(segment -> match(segment).means(text.getValue()));
            if (!saying.isEmpty() && ++added == MOST_NEAR_TEXTS) {
                break;
            }
        }
    }

    private void means(Match match, double cosine) {
        match.means(hasMeaning(match.segment(), cosine) ? cosine : 0);
    }

    /** A label's vector helps with words that the lexicon lacks. For those that it has, it would only blur them. */
    private boolean hasMeaning(Segment segment, double cosine) {
        return segment.type() != EvidenceType.OBJECT || (!query.namesAnObject() && cosine >= LEAST_OBJECT_MEANING);
    }

    public boolean wantsLikeness(String model) {
        return filter.allows(EvidenceType.VISUAL)
                && store.read(() -> store.observations().hasFrameVectors(model));
    }

    public void addLikeness(String model, float[] description) {
        FrameLikeness likeness = new FrameLikeness();
        frames.addAll(store.read(() -> {
                    store.observations().compareFrames(model, description, likeness::add);
                    return likeness;
                })
                .matches(query.wants().size(), this::allows));
    }

    /** Best first, and none that repeats a better one. */
    public List<Found> best(int limit, Citations citations) {
        List<Match> all =
                Stream.concat(frames.stream(), segments.values().stream()).toList();
        Map<Long, List<Match>> byAsset = all.stream()
                .collect(Collectors.groupingBy(match -> match.segment().asset()));
        Stream<MomentCandidate> evidenced = all.stream()
                .map(match -> Map.entry(match, ranker.promise(match)))
                .sorted(Map.Entry.<Match, Double>comparingByValue().reversed())
                .limit(MOST_SEEDS)
                .map(Map.Entry::getKey)
                .map(seed -> ranker.around(
                        seed,
                        byAsset.getOrDefault(seed.segment().asset(), List.of()),
                        Objects.requireNonNull(assets.get(seed.segment().asset()))));
        Stream<MomentCandidate> named = filter.allowsNamesAlone()
                ? assets.values().stream().flatMap(asset -> ranker.byName(asset).stream())
                : Stream.empty();
        List<MomentCandidate> kept = new ArrayList<>();
        List<Found> found = new ArrayList<>();
        for (MomentCandidate candidate : Stream.concat(evidenced, named)
                .flatMap(unclipped -> filter.clip(unclipped).stream())
                .sorted(Comparator.comparingDouble(MomentCandidate::score)
                        .reversed()
                        .thenComparing(one -> one.asset().path())
                        .thenComparingDouble(MomentCandidate::start))
                .toList()) {
            if (found.size() < limit && kept.stream().noneMatch(candidate::repeats)) {
                citations.cite(candidate, filter::trusts).ifPresent(moment -> {
                    kept.add(candidate);
                    found.add(moment);
                });
            }
        }
        return found;
    }

    private boolean allows(Segment segment) {
        return assets.containsKey(segment.asset()) && filter.allows(segment);
    }

    private Match match(Segment segment) {
        return segments.computeIfAbsent(
                segment.id(), id -> new Match(segment, query.wants().size()));
    }
}
