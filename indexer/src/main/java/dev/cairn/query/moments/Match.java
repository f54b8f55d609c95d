package dev.cairn.query.moments;

import dev.cairn.api.EvidenceType;
import dev.cairn.api.MomentsResult;
import dev.cairn.media.store.Segment;
import java.util.List;
import java.util.function.Supplier;

/** One segment, or one run of frames, and all the ways in which it answers a query. */
final class Match {
    private final MediaFile file;
    private final Segment segment;
    private final double[] fits;
    private final Supplier<List<MomentsResult.Evidence>> evidence;
    private double meaning;
    private double likeness;

    Match(MediaFile file, Segment segment, int wants, Supplier<List<MomentsResult.Evidence>> evidence) {
        this.file = file;
        this.segment = segment;
        this.fits = new double[wants];
        this.evidence = evidence;
    }

    MediaFile file() {
        return file;
    }

    List<MomentsResult.Evidence> evidence() {
        return evidence.get();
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

    /** 1 where a frame just stands out from its library. */
    void resembles(double share) {
        likeness = share;
    }

    boolean isSaid() {
        return segment.type() == EvidenceType.SPEECH || segment.type() == EvidenceType.SUBTITLE;
    }
}
