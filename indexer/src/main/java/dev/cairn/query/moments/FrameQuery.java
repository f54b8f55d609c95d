package dev.cairn.query.moments;

import dev.cairn.media.plan.VisualScale;
import dev.cairn.media.store.StoredFrame;
import dev.cairn.model.embed.UnitVectors;
import java.util.Locale;

/**
 * What frames are compared with: a description's vector, or an example's.
 *
 * @param vector no unit vector if it is a description's
 * @param subject how evidence names it
 */
@SuppressWarnings("ArrayRecordComponent")
record FrameQuery(float[] vector, VisualScale.Range range, String subject) {
    /** 0 for an unrelated frame, and 1 for one that is just sure to match. */
    double likeness(StoredFrame frame) {
        return likeness(frame.vector());
    }

    double likeness(float[] picture) {
        return range.share(UnitVectors.dot(picture, vector));
    }

    float[] direction() {
        return UnitVectors.normalize(vector.clone());
    }

    /** From a frame's cosine with {@link #direction}. */
    double likenessOfHit(double cosine) {
        return range.share(cosine * Math.sqrt(UnitVectors.dot(vector, vector)));
    }

    String describe(StoredFrame frame) {
        return String.format(Locale.ROOT, "resembles %s (likeness %.1f)", subject, likeness(frame));
    }
}
