package dev.cairn.query.moments;

import com.google.common.collect.ImmutableRangeSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import dev.cairn.media.plan.Observation;
import dev.cairn.query.moments.Lexicon.Role;
import dev.cairn.query.moments.QueryWords.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a query demands of a picture that resemblance cannot tell: how many there are, what is not there, and which
 * thing has a colour. The detector's sightings decide.
 */
final class SeenConditions {
    /** The detector counts no further, and larger numbers are often years, prices and names. */
    private static final int LARGEST_COUNT = 20;

    /** What the detector misses for no longer than this, between two sightings, was there. */
    private static final double LONGEST_MISS = 5;

    enum Verdict {
        MET,
        /** The thing is there in another colour, if the detector is right, which it often is not. */
        DOUBTFUL,
        /** The detector cannot tell. */
        UNKNOWN,
        MISSED,
        /** What the query denies is there throughout. */
        OPPOSITE
    }

    /**
     * With the longest part of an interval for which the verdict holds.
     *
     * @param frame the objects at its start, if the query counts or denies some
     */
    record Checked(Verdict verdict, double start, double end, List<Observation> frame) {}

    /** Objects of these labels, and of this colour if there is one. */
    private record Things(Set<String> labels, @Nullable String colour) {
        int countIn(List<Observation> seen) {
            return seen.stream()
                    .filter(one -> labels.contains(one.detail().label())
                            && (colour == null || colour.equals(one.detail().colour())))
                    .mapToInt(one -> Objects.requireNonNullElse(one.detail().count(), 1))
                    .sum();
        }
    }

    private final List<Things> denied = new ArrayList<>();
    private final Map<Things, Integer> counted = new HashMap<>();
    private final List<Things> coloured = new ArrayList<>();
    private boolean uncheckable;

    SeenConditions(MomentQuery query) {
        List<Word> words = query.words();
        for (int i = 0; i < words.size(); i++) {
            Integer number = words.get(i).number();
            if (words.get(i).denied()) {
                deny(query, i);
            } else if (number != null) {
                count(query, i, number);
            } else if (query.colourOf(i) != null) {
                coloured.add(things(query, i));
            }
        }
        uncheckable |= query.parsed().isAmbiguous() || (query.parsed().deniesSomething() && denied.isEmpty());
    }

    /** To the detector, "two men and a woman" are three of one thing. */
    private void count(MomentQuery query, int at, int number) {
        List<Word> words = query.words();
        int named = query.following(at)
                .filter(i -> !words.get(i).labels().isEmpty())
                .findFirst()
                .orElse(-1);
        if (named < 0) {
            uncheckable |= number <= LARGEST_COUNT;
        } else if (number > LARGEST_COUNT
                || query.parsed().has(Role.BOUND)
                || IntStream.range(0, words.size())
                        .anyMatch(i -> Math.abs(i - named) > 1
                                && !Collections.disjoint(
                                        words.get(i).labels().keySet(),
                                        words.get(named).labels().keySet()))) {
            uncheckable = true;
        } else {
            counted.put(things(query, named), number);
        }
    }

    /** "A man without a jacket" denies no person, and "without a taxi" not every car. */
    private void deny(MomentQuery query, int at) {
        Word word = query.words().get(at);
        Lexicon lexicon = query.lexicon();
        if (word.labels().isEmpty()) {
            uncheckable |= !lexicon.is(Role.NEGATION, word.stem())
                    && !lexicon.is(Role.WEAK_NEGATION, word.stem())
                    && lexicon.colour(word.stem()) == null;
        } else if (word.labels().containsValue(1.0)
                && query.words().stream()
                        .allMatch(other -> other.denied()
                                || Collections.disjoint(
                                        other.labels().keySet(), word.labels().keySet()))) {
            denied.add(things(query, at));
        } else {
            uncheckable = true;
        }
    }

    private static Things things(MomentQuery query, int word) {
        return new Things(new HashSet<>(query.words().get(word).labels().keySet()), query.colourOf(word));
    }

    /** {@code sightings} gives nothing if the detector has not looked at the file. */
    Checked check(double start, double end, Supplier<Optional<List<Observation>>> sightings) {

        boolean narrows = !denied.isEmpty() || !counted.isEmpty();
        List<Observation> seen =
                narrows || !coloured.isEmpty() ? sightings.get().orElse(null) : null;
        if (seen == null) {
            return new Checked(narrows || uncheckable ? Verdict.UNKNOWN : Verdict.MET, start, end, List.of());
        }
        Map<Range<Double>, List<Observation>> frames =
                seen.stream().collect(Collectors.groupingBy(one -> Range.closedOpen(one.start(), one.end())));
        RangeSet<Double> allowed = withoutDenied(Range.closedOpen(start, end), frames);
        if (allowed.isEmpty() && start < end) {
            return new Checked(Verdict.OPPOSITE, start, end, List.of());
        }
        List<Range<Double>> rightCounts =
                List.copyOf(Maps.filterValues(frames, this::hasCounts).keySet());
        RangeSet<Double> met = counted.isEmpty()
                ? allowed
                : ImmutableRangeSet.unionOf(rightCounts).intersection(allowed);
        Range<Double> longest = (met.isEmpty() ? allowed : met)
                .asRanges().stream()
                        .max(Comparator.comparingDouble(SeenConditions::length))
                        .orElse(Range.closed(start, end));
        // Some frame of a crowd has any count, by a miss.
        boolean byChance = !counted.isEmpty()
                && frames.size() > 2
                && rightCounts.stream().filter(longest::encloses).count() < 2;
        boolean otherColour = coloured.stream()
                .anyMatch(things -> things.countIn(seen) == 0 && new Things(things.labels(), null).countIn(seen) > 0);
        Verdict verdict = met.isEmpty()
                ? Verdict.MISSED
                : uncheckable || byChance ? Verdict.UNKNOWN : otherColour ? Verdict.DOUBTFUL : Verdict.MET;
        double from = longest.lowerEndpoint();
        return new Checked(
                verdict,
                from,
                longest.upperEndpoint(),
                seen.stream()
                        .filter(one -> narrows && one.start() <= from && from < one.end())
                        .toList());
    }

    private boolean hasCounts(List<Observation> frame) {
        return counted.entrySet().stream().allMatch(count -> count.getKey().countIn(frame) == count.getValue());
    }

    private RangeSet<Double> withoutDenied(Range<Double> whole, Map<Range<Double>, List<Observation>> frames) {
        ImmutableRangeSet<Double> there = ImmutableRangeSet.unionOf(Maps.filterValues(
                        frames, frame -> denied.stream().anyMatch(things -> things.countIn(frame) > 0))
                .keySet());
        return ImmutableRangeSet.unionOf(there.complement().asRanges().stream()
                        .filter(gap -> !gap.hasLowerBound() || !gap.hasUpperBound() || length(gap) > LONGEST_MISS)
                        .toList())
                .intersection(ImmutableRangeSet.of(whole));
    }

    private static double length(Range<Double> time) {
        return time.upperEndpoint() - time.lowerEndpoint();
    }
}
