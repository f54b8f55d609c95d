package dev.cairn.query.moments;

import dev.cairn.api.EvidenceType;
import dev.cairn.media.store.Segment;
import dev.cairn.media.store.StoredEvidence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Finds the frames that resemble a description. A model's scores have no meaning of their own, so a frame is judged by
 * how far it lies above the rest of its library.
 */
final class FrameLikeness {
    private static final int MOST_RUNS = 30;
    private static final double WORTH_SHOWING = 0.5;
    private static final double LEAST_SPREAD = 0.005;
    private static final int LEAST_FRAMES = 10;
    /** Turns a median absolute deviation into the standard deviation of a normal distribution. */
    private static final double TO_DEVIATIONS = 1.4826;

    private record Scored(StoredEvidence frame, double similarity) {}

    /** Neighbouring frames that resemble the description, and the best of them. */
    record Run(Segment segment, StoredEvidence best, double likeness) {}

    private final List<Scored> frames = new ArrayList<>();

    /** Frames must come in order of file and time. */
    void add(StoredEvidence frame, double similarity) {
        frames.add(new Scored(frame, similarity));
    }

    List<Run> runs(Predicate<Segment> allowed) {
        if (frames.isEmpty()) {
            return List.of();
        }
        double median = median(frames.stream().mapToDouble(Scored::similarity).toArray());
        double spread = Math.max(
                LEAST_SPREAD,
                TO_DEVIATIONS
                        * median(frames.stream()
                                .mapToDouble(scored -> Math.abs(scored.similarity() - median))
                                .toArray()));
        // The best of n unrelated frames lies about this far up by chance, and a real one must clear that.
        double standsOut = frames.size() < LEAST_FRAMES ? Double.MAX_VALUE : Math.sqrt(2 * Math.log(frames.size())) + 1;
        List<Run> matches = new ArrayList<>();
        BitSet taken = new BitSet();
        for (int peak : IntStream.range(0, frames.size())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -frames.get(i).similarity()))
                .toList()) {
            double deviations = (frames.get(peak).similarity() - median) / spread;
            if (matches.size() == MOST_RUNS || (deviations / standsOut < WORTH_SHOWING && !matches.isEmpty())) {
                break;
            }
            Segment run =
                    taken.get(peak) ? null : runAround(peak, median + 0.6 * deviations * spread, deviations, taken);
            if (run != null && allowed.test(run)) {
                matches.add(new Run(run, frames.get(peak).frame(), Math.max(0.2, deviations / standsOut)));
            }
        }
        return matches;
    }

    private Segment runAround(int peak, double floor, double deviations, BitSet taken) {
        StoredEvidence best = frames.get(peak).frame();
        IntPredicate belongs = i -> i >= 0
                && i < frames.size()
                && !taken.get(i)
                && frames.get(i).frame().asset() == best.asset()
                && frames.get(i).similarity() >= floor;
        int first = peak;
        int last = peak;
        while (belongs.test(first - 1)) {
            first--;
        }
        while (belongs.test(last + 1)) {
            last++;
        }
        taken.set(first, last + 1);
        String value = String.format(
                Locale.ROOT, "resembles the query, %.1f deviations above the library's median", deviations);
        return new Segment(
                0,
                best.asset(),
                EvidenceType.VISUAL,
                value,
                frames.get(first).frame().seen().start(),
                frames.get(last).frame().seen().end(),
                null,
                last - first + 1,
                "a picture that " + value);
    }

    private static double median(double[] values) {
        Arrays.sort(values);
        return values[values.length / 2];
    }
}
