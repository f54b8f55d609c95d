package dev.cairn.query.moments;

import dev.cairn.api.EvidenceType;
import dev.cairn.media.store.Segment;
import dev.cairn.media.store.StoredEvidence;
import org.jspecify.annotations.Nullable;

/** One segment, or one run of frames, and all the ways in which it answers a query. */
final class Match {
    private final Segment segment;
    private final double[] fits;
    private double meaning;
    private double likeness;
    private @Nullable StoredEvidence frame;

    Match(Segment segment, int wants) {
        this.segment = segment;
        this.fits = new double[wants];
    }

    /** {@code likeness} is 1 where a frame just stands out from its library. */
    static Match ofFrames(Segment run, int wants, StoredEvidence best, double likeness) {
        Match match = new Match(run, wants);
        match.frame = best;
        match.likeness = likeness;
        return match;
    }

    Segment segment() {
        return segment;
    }

    /** How well it satisfies one word of the query, from 0 to 1. */
    double fit(int want) {
        return fits[want];
    }

    void satisfies(int want, double fit) {
        fits[want] = Math.max(fits[want], fit);
    }

    /** The cosine of its text's vector and the query's. */
    double meaning() {
        return meaning;
    }

    void means(double cosine) {
        meaning = cosine;
    }

    double likeness() {
        return likeness;
    }

    @Nullable
    StoredEvidence frame() {
        return frame;
    }

    boolean isSaid() {
        return segment.type() == EvidenceType.SPEECH || segment.type() == EvidenceType.SUBTITLE;
    }
}
