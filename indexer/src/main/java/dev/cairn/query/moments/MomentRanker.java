package dev.cairn.query.moments;

import dev.cairn.api.EvidenceType;
import dev.cairn.media.store.Segment;
import dev.cairn.projection.words.Terms;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Builds a moment around a match, from whatever else happens then that the query asks for, and scores it. */
final class MomentRanker {
    private static final double SURE_COVERAGE = 0.7;
    private static final double SURE_DETECTION = 0.9;
    private static final double SURE_MEANING = 0.55;
    private static final double UNRELATED = 0.2;
    /** A sentence may be split between two pieces of a transcript. */
    private static final double SPEECH_REACH = 1.5;

    private static final double NAME_FIT = 0.6;
    private static final double LEAD_IN = 1;

    private final MomentQuery query;
    private final double[] weights;

    /** The weights say how rare each of the query's words is. */
    MomentRanker(MomentQuery query, double[] weights) {
        this.query = query;
        this.weights = weights;
    }

    /** For a file whose name has all of the query's words. */
    Optional<MomentCandidate> byName(MediaFile file) {
        boolean named = !query.stems().isEmpty() && Terms.of(file.path()).containsAll(query.stems());
        return named && file.duration() > 0
                ? Optional.of(new MomentCandidate(file, 0, file.duration(), 0.35, false, List.of()))
                : Optional.empty();
    }

    /** {@code others} are the matches in the same file. */
    MomentCandidate around(Match seed, List<Match> others) {
        MediaFile file = seed.file();
        Set<String> name = Set.copyOf(Terms.of(file.path()));
        List<Match> parts = new ArrayList<>(List.of(seed));
        double[] span = {seed.segment().start(), seed.segment().end()};
        double[] fits = new double[weights.length];
        for (int i = 0; i < fits.length; i++) {
            int want = i;
            if (parts.stream().allMatch(part -> part.fit(want) == 0)) {
                others.stream()
                        .filter(other -> other.fit(want) > 0 && meets(seed, other, span))
                        .max(Comparator.comparingDouble(other -> support(seed, other, want)))
                        .ifPresent(helper -> join(parts, helper, span));
            }
            double evidenced = parts.stream()
                    .mapToDouble(part -> support(seed, part, want))
                    .max()
                    .orElse(0);
            fits[i] = Math.max(evidenced, name.contains(query.stems().get(i)) ? NAME_FIT : 0);
        }
        others.stream()
                .filter(other -> other.likeness() > 0 && seed.likeness() == 0 && meets(seed, other, span))
                .findFirst()
                .ifPresent(parts::add);
        double coverage = coverage(seed, fits);
        int phrase = phraseAt(seed);
        return new MomentCandidate(
                file,
                Math.max(span[0], phraseStart(seed, phrase)),
                span[1],
                score(parts, coverage, phrase >= 0),
                isSure(parts, fits, coverage),
                parts);
    }

    /** A cheap guess at the score, for choosing which matches to build on. */
    double promise(Match match) {
        return score(
                List.of(match),
                coverage(
                        match,
                        IntStream.range(0, weights.length)
                                .mapToDouble(match::fit)
                                .toArray()),
                false);
    }

    private static boolean meets(Match seed, Match other, double[] span) {
        double reach = seed.isSaid() && other.segment().type() == seed.segment().type() ? SPEECH_REACH : 0;
        return other.segment().start() < span[1] + reach && other.segment().end() > span[0] - reach;
    }

    private static double support(Match seed, Match part, int want) {
        return part.fit(want)
                * (part.equals(seed)
                        ? 1
                        : part.segment().type() == seed.segment().type() ? 0.9 : 0.75);
    }

    /** Speech runs on into the next piece; what is seen is narrowed to when the rest is there too. */
    private static void join(List<Match> parts, Match helper, double[] span) {
        parts.add(helper);
        if (!parts.get(0).isSaid()) {
            span[0] = Math.max(span[0], helper.segment().start());
            span[1] = Math.min(span[1], helper.segment().end());
        } else if (helper.isSaid()) {
            span[0] = Math.min(span[0], helper.segment().start());
            span[1] = Math.max(span[1], helper.segment().end());
        }
    }

    /** The weighted share of the query that is met. An object is blamed less for words that no detector knows. */
    private double coverage(Match seed, double[] fits) {
        double met = 0;
        double total = 0;
        for (int i = 0; i < fits.length; i++) {
            double weight = seed.segment().type() != EvidenceType.OBJECT
                    ? weights[i]
                    : switch (query.wants().get(i).kind()) {
                        case VISIBLE -> 1;
                        case MOTION -> 0.1;
                        case OTHER -> 0.6;
                    };
            met += weight * fits[i];
            total += weight;
        }
        return total == 0 ? 0 : met / total;
    }

    private double score(List<Match> parts, double coverage, boolean phrase) {
        Segment lead = parts.get(0).segment();
        double meaning = Math.max(0, Math.min(1, (parts.get(0).meaning() - UNRELATED) / (0.8 - UNRELATED)));
        double likeness =
                Math.min(1.25, parts.stream().mapToDouble(Match::likeness).max().orElse(0));
        double worded = lead.type() == EvidenceType.OBJECT
                ? Math.max(0.95 * coverage, 0.5 * meaning) * persistence(lead)
                : Math.max(0.55 * coverage + (phrase ? 0.1 : 0) + 0.35 * meaning, 0.7 * meaning);
        double trust = 0.5 + 0.5 * Objects.requireNonNullElse(lead.confidence(), 0.95);
        return (1 - (1 - worded * trust) * (1 - 0.6 * likeness * likeness)) * (query.expects(lead.type()) ? 1 : 0.75);
    }

    /** A detector's mistakes flicker, and real things stay and are seen again. */
    private static double persistence(Segment object) {
        return 0.8
                + 0.1 * Math.min(1, (object.end() - object.start()) / 12)
                + 0.1 * Math.min(1, object.observations() / 16.0);
    }

    private boolean isSure(List<Match> parts, double[] fits, double coverage) {
        Match seed = parts.get(0);
        if (parts.stream().anyMatch(part -> part.likeness() >= 1)) {
            return true;
        }
        if (seed.segment().type() == EvidenceType.OBJECT) {
            boolean allSeen = IntStream.range(0, fits.length)
                    .allMatch(i -> query.wants().get(i).kind() != MomentQuery.Kind.VISIBLE || fits[i] >= 0.9);
            return allSeen
                    && coverage >= SURE_COVERAGE
                    && Objects.requireNonNullElse(seed.segment().confidence(), 1.0) >= SURE_DETECTION;
        }
        // To a text model a red car is much like a white one, so a query for objects needs its very words.
        boolean meant = query.expects(seed.segment().type())
                && seed.meaning() + 0.25 * coverage >= SURE_MEANING
                && seed.meaning() >= 0.45;
        return coverage >= SURE_COVERAGE || meant;
    }

    /** Which of a text's words the query's words start at, if they follow one another there; else -1. */
    private int phraseAt(Match match) {
        if (match.segment().type() == EvidenceType.OBJECT) {
            return -1;
        }
        List<String> words =
                Terms.parts(match.segment().value()).stream().map(Terms::stem).toList();
        List<Integer> places = IntStream.range(0, words.size())
                .filter(i -> MomentQuery.isContent(words.get(i)))
                .boxed()
                .toList();
        int found = query.stems().isEmpty()
                ? -1
                : Collections.indexOfSubList(places.stream().map(words::get).toList(), query.stems());
        return found < 0 ? -1 : places.get(found);
    }

    /** Where to start playing for a phrase deep inside a long sentence, estimated from the letters before it. */
    private static double phraseStart(Match match, int word) {
        Segment said = match.segment();
        if (word <= 0 || said.type() != EvidenceType.SPEECH) {
            return 0;
        }
        List<String> words = Terms.parts(said.value());
        double offset = (said.end() - said.start())
                * String.join(" ", words.subList(0, word)).length()
                / String.join(" ", words).length();
        return offset > 2 * LEAD_IN ? said.start() + offset - LEAD_IN : 0;
    }
}
