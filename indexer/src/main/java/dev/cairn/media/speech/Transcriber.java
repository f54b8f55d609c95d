package dev.cairn.media.speech;

import dev.cairn.media.plan.Observation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognises the speech in up to 30 seconds of sound. */
public interface Transcriber extends AutoCloseable {
    /**
     * What was heard, with times counted from the start of the sound.
     *
     * @param sureLanguage the language, if it is certain enough to be assumed for what follows
     * @param cutAtPauses whether the times are where the sound was cut, and not a model's estimates
     */
    record Heard(List<Observation> pieces, @Nullable String sureLanguage, boolean cutAtPauses) {
        public Heard(List<Observation> pieces, @Nullable String sureLanguage) {
            this(pieces, sureLanguage, false);
        }
    }

    /** A null language is to be detected. */
    Heard transcribe(float[] sound, @Nullable String language);

    /** The name that evidence carries. */
    String provider();

    String model();

    @Override
    void close();
}
