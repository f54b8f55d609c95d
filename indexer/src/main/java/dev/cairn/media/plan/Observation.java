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

    /** What only some types have: an object's label, colour and number; speech's language and speaker; a frame's vector. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Detail(
            @Nullable String label,
            @Nullable String colour,
            @Nullable Integer count,
            @Nullable String language,
            @Nullable String speaker,
            float @Nullable [] vector) {
        public static final Detail NONE = new Detail(null, null, null, null, null, null);

        public static Detail object(String label, @Nullable String colour, int count) {
            return new Detail(label, colour, count, null, null, null);
        }

        public static Detail speech(@Nullable String language, @Nullable String speaker) {
            return new Detail(null, null, null, language, speaker, null);
        }

        public static Detail frame(float @Nullable [] vector) {
            return new Detail(null, null, null, null, null, vector);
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

    public Observation saying(String text) {
        return new Observation(type, text, start, end, confidence, detail);
    }
}
