package dev.cairn.query.moments;

import dev.cairn.api.MomentsResult;
import dev.cairn.model.embed.UnitVectors;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moments in order of rank, of which those that show one shot again are kept under the first. */
final class Takes {
    /** On real footage, frames of one setup have a cosine over 0.95, and related but different shots under 0.88. */
    private static final double SAME_SETUP = 0.92;

    /**
     * The best frame of a moment that was found by its picture.
     *
     * @param shotStart the cut before that frame
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Look(float[] vector, double time, double shotStart) {}

    private final List<List<Citations.Cited>> groups = new ArrayList<>();
    private final int most;

    Takes(int most) {
        this.most = most;
    }

    static boolean lookAlike(float[] one, float[] other) {
        return UnitVectors.dot(one, other) >= SAME_SETUP;
    }

    /** Whether {@link #add} may keep a moment that looks so, which spares citing the others. */
    boolean mayKeep(@Nullable Look look) {
        return !isFull()
                || (look != null
                        && groups.stream()
                                .map(group -> group.get(0).look())
                                .anyMatch(first -> first != null && lookAlike(look.vector(), first.vector())));
    }

    private boolean isFull() {
        return groups.size() >= most;
    }

    /** Returns whether it was kept. */
    boolean add(Citations.Cited hit) {
        return groups.stream()
                .filter(group -> isTakeOf(hit, group.get(0)))
                .findFirst()
                .map(group -> group.add(hit))
                .orElseGet(() -> !isFull() && groups.add(new ArrayList<>(List.of(hit))));
    }

    /** The first of each group, whose moment lists the others. */
    List<Citations.Cited> leads() {
        return groups.stream()
                .map(group -> group.get(0)
                        .withTakes(group.stream()
                                .skip(1)
                                .map(Citations.Cited::moment)
                                .map(take -> new MomentsResult.Take(
                                        take.root(), take.path(), take.startS(), take.endS(), take.missing()))
                                .toList()))
                .toList();
    }

    /** Two events before a camera that kept running are no takes of each other. */
    private static boolean isTakeOf(Citations.Cited hit, Citations.Cited lead) {
        Look own = hit.look();
        Look first = lead.look();
        return own != null
                && first != null
                && lookAlike(own.vector(), first.vector())
                && !(own.shotStart() == first.shotStart()
                        && hit.moment().path().equals(lead.moment().path())
                        && hit.moment().root().equals(lead.moment().root()));
    }
}
