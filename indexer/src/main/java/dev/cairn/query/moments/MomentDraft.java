package dev.cairn.query.moments;

import dev.cairn.projection.words.Terms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** A moment before it is scored: one match, and whatever else happens then that the query asks for. */
final class MomentDraft {
    /** A sentence may be split between two pieces of a transcript. */
    private static final double SPEECH_REACH = 1.5;

    private static final double NAME_FIT = 0.6;

    final Match seed;
    final List<Match> parts = new ArrayList<>();

    /** How well each word of the query is met. */
    final double[] fits;

    private double start;
    private double end;

    /** {@code others} are the matches in the same file. */
    MomentDraft(Match seed, List<Match> others, MomentQuery query) {
        this.seed = seed;
        this.fits = new double[query.wants().size()];
        this.start = seed.segment().start();
        this.end = seed.segment().end();
        parts.add(seed);
        Set<String> name = Set.copyOf(Terms.of(seed.file().path()));
        for (int i = 0; i < fits.length; i++) {
            int want = i;
            if (parts.stream().allMatch(part -> part.fit(want) == 0)) {
                others.stream()
                        .filter(other -> other.fit(want) > 0 && meets(other) && (seed.look() == null || other.isSeen()))
                        .max(Comparator.comparingDouble(other -> support(other, want)))
                        .ifPresent(this::join);
            }
            double evidenced = parts.stream()
                    .mapToDouble(part -> support(part, want))
                    .max()
                    .orElse(0);
            fits[i] = Math.max(evidenced, name.contains(query.stems().get(i)) ? NAME_FIT : 0);
        }
    }

    double start() {
        return start;
    }

    double end() {
        return end;
    }

    boolean meets(Match other) {
        double reach = seed.isSaid() && other.segment().type() == seed.segment().type() ? SPEECH_REACH : 0;
        return other.segment().start() < end + reach && other.segment().end() > start - reach;
    }

    private double support(Match part, int want) {
        return part.fit(want)
                * (part.equals(seed)
                        ? 1
                        : part.segment().type() == seed.segment().type() ? 0.9 : 0.75);
    }

    /** Speech runs on into the next piece. An object or a line on screen is narrowed to when the rest is there too. */
    private void join(Match helper) {
        parts.add(helper);
        if (!seed.isSaid() && seed.look() == null) {
            start = Math.max(start, helper.segment().start());
            end = Math.min(end, helper.segment().end());
        } else if (helper.isSaid()) {
            start = Math.min(start, helper.segment().start());
            end = Math.max(end, helper.segment().end());
        }
    }
}
