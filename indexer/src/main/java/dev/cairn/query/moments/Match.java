package dev.cairn.query.moments;

import dev.cairn.api.EvidenceType;
import dev.cairn.api.MomentsResult;
import dev.cairn.media.store.Segment;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One segment, or one run of frames, and all the ways in which it answers a query. */
final class Match {
    private final MediaFile file;
    private final Segment segment;
    private final double[] fits;
    private final Supplier<List<MomentsResult.Evidence>> evidence;
    private double meaning;
    private double likeness;
    private Takes.@Nullable Look look;

    Match(MediaFile file, Segment segment, int wants, Supplier<List<MomentsResult.Evidence>> evidence) {
        this.file = file;
        this.segment = segment;
        this.fits = new double[wants];
        this.evidence = evidence;
    }

    /** The same evidence under another summary, for a moment that is only part of the segment. */
    Match summarised(String summary) {
        return new Match(
                file,
                new Segment(
                        segment.id(),
                        segment.asset(),
                        segment.type(),
                        segment.value(),
                        segment.start(),
                        segment.end(),
                        segment.confidence(),
                        segment.observations(),
                        summary),
                fits.length,
                evidence);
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

    /** See {@link FrameQuery#likeness}. */
    void resembles(double share, Takes.Look frame) {
        likeness = Math.max(0, share);
        look = frame;
    }

    /** Null unless it is a run of frames. */
    Takes.@Nullable Look look() {
        return look;
    }

    /** Whether it is an object or a run of frames, and so no text. */
    boolean isSeen() {
        return look != null || segment.type() == EvidenceType.OBJECT;
    }

    /** How far its provider's confidence lets it count. */
    double trust() {
        return 0.5 + 0.5 * Objects.requireNonNullElse(segment.confidence(), 0.95);
    }

    boolean isSaid() {
        return segment.type() == EvidenceType.SPEECH || segment.type() == EvidenceType.SUBTITLE;
    }
}
