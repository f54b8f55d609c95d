package dev.cairn.media.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one task found. It is committed whole, with its checkpoint.
 *
 * @param next null once the stage has reached the end of the file
 * @param warning why the result is not whole
 */
public record Batch(
        Provenance provenance,
        List<Observation> observations,
        List<Sample> samples,
        @Nullable ResumePoint next,
        @Nullable String warning) {

    public static Batch of(Provenance provenance, List<Observation> observations, @Nullable ResumePoint next) {
        return new Batch(provenance, observations, List.of(), next, null);
    }
}
