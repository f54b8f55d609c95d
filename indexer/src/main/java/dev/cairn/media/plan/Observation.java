package dev.cairn.media.plan;

import dev.cairn.api.EvidenceType;
import org.jspecify.annotations.Nullable;

/**
 * What an analyser saw or heard, in seconds from the start of the file.
 *
 * @param confidence null where the provider gives none
 */
public record Observation(
        EvidenceType type,
        String value,
        double start,
        double end,
        @Nullable Double confidence,
        Detail detail) {

    /** What only some types have: an object's label, colour, number and box; speech's language and speaker; a frame's vector. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Detail(
            @Nullable String label,
            @Nullable String colour,
            @Nullable Integer count,
            @Nullable String language,
            @Nullable String speaker,
            float @Nullable [] vector,
            @Nullable Box box) {
        public static final Detail NONE = new Detail(null, null, null, null, null, null, null);

        /** Of several objects, the box is the best one's. */
        public static Detail object(String label, @Nullable String colour, int count, @Nullable Box box) {
            return new Detail(label, colour, count, null, null, null, box);
        }

        public static Detail speech(@Nullable String language, @Nullable String speaker) {
            return new Detail(null, null, null, language, speaker, null, null);
        }

        public static Detail frame(float @Nullable [] vector) {
            return new Detail(null, null, null, null, null, vector, null);
        }
    }

    /** Something found in one frame, whose interval is given later. */
    public static Observation inFrame(EvidenceType type, String value, @Nullable Double confidence, Detail detail) {
        return new Observation(type, value, 0, 0, confidence, detail);
    }

    public Observation during(double from, double to) {
        return new Observation(type, value, from, to, confidence, detail);
    }

    public Observation saidBy(@Nullable String speaker) {
        return new Observation(type, value, start, end, confidence, Detail.speech(detail.language(), speaker));
    }

    /** An object, with the vector of its part of the frame. */
    public Observation with(float[] vector) {
        return new Observation(
                type,
                value,
                start,
                end,
                confidence,
                new Detail(detail.label(), detail.colour(), detail.count(), null, null, vector, detail.box()));
    }

    public Observation saying(String text) {
        return new Observation(type, text, start, end, confidence, detail);
    }
}
