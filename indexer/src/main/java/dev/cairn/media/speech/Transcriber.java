package dev.cairn.media.speech;

import dev.cairn.media.plan.Observation;
import dev.cairn.media.plan.Provenance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognises the speech in up to 30 seconds of sound. */
public interface Transcriber extends AutoCloseable {
    /**
     * The recognised speech, with times counted from the start of the sound.
     *
     * @param certainLanguage the language, if it is certain enough to be assumed for what follows
     * @param cutAtPauses whether the times are where the sound was cut, and not a model's estimates
     */
    record Result(List<Observation> pieces, @Nullable String certainLanguage, boolean cutAtPauses) {}

    /** A null language is to be detected. */
    Result transcribe(float[] sound, @Nullable String language);

    /** The provider and the model that its evidence is credited to. */
    Provenance provenance(String sampling);

    @Override
    default void close() {}
}
