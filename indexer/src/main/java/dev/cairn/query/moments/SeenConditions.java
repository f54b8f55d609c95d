package dev.cairn.query.moments;

import com.google.common.collect.ImmutableRangeSet;
import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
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
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a query demands of a picture that resemblance cannot tell: how many there are, what is not there, and which
 * thing has a colour. The detector's sightings decide.
 */
final class SeenConditions {
    /** Larger numbers are years, prices and names. */
    private static final int LARGEST_COUNT = 20;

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
            Integer number = query.lexicon().number(words.get(i).stem());
            if (words.get(i).denied()) {
                deny(query, i);
            } else if (number != null && number <= LARGEST_COUNT) {
                OptionalInt named = query.following(i)
                        .filter(at -> !words.get(at).labels().isEmpty())
                        .findFirst();
                named.ifPresent(at -> counted.put(things(query, at), number));
                uncheckable |= named.isEmpty();
            } else if (query.colourOf(i) != null) {
                coloured.add(things(query, i));
            }
        }
        uncheckable |= query.parsed().deniesSomething() && denied.isEmpty();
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
        Verdict best = uncheckable ? Verdict.UNKNOWN : Verdict.MET;
        boolean narrows = !denied.isEmpty() || !counted.isEmpty();
        List<Observation> seen =
                narrows || !coloured.isEmpty() ? sightings.get().orElse(null) : null;
        if (seen == null) {
            return new Checked(narrows ? Verdict.UNKNOWN : best, start, end, List.of());
        }
        RangeSet<Double> allowed = TreeRangeSet.create(List.of(Range.closedOpen(start, end)));
        RangeSet<Double> rightCounts = TreeRangeSet.create();
        seen.stream()
                .collect(Collectors.groupingBy(one -> Range.closedOpen(one.start(), one.end())))
                .forEach((time, frame) -> {
                    if (denied.stream().anyMatch(things -> things.countIn(frame) > 0)) {
                        allowed.remove(time);
                    } else if (counted.entrySet().stream()
                            .allMatch(count -> count.getKey().countIn(frame) == count.getValue())) {
                        rightCounts.add(time);
                    }
                });
        if (allowed.isEmpty() && start < end) {
            return new Checked(Verdict.OPPOSITE, start, end, List.of());
        }
        RangeSet<Double> met =
                counted.isEmpty() ? allowed : ImmutableRangeSet.copyOf(allowed).intersection(rightCounts);
        boolean otherColour = coloured.stream()
                .anyMatch(things -> things.countIn(seen) == 0 && new Things(things.labels(), null).countIn(seen) > 0);
        Range<Double> longest = (met.isEmpty() ? allowed : met)
                .asRanges().stream()
                        .max(Comparator.comparingDouble(time -> time.upperEndpoint() - time.lowerEndpoint()))
                        .orElse(Range.closed(start, end));
        return new Checked(
                met.isEmpty() ? Verdict.MISSED : otherColour && !uncheckable ? Verdict.DOUBTFUL : best,
                longest.lowerEndpoint(),
                longest.upperEndpoint(),
                seen.stream()
                        .filter(one -> narrows
                                && one.start() <= longest.lowerEndpoint()
                                && longest.lowerEndpoint() < one.end())
                        .toList());
    }
}
