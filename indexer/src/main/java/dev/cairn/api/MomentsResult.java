package dev.cairn.api;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result of find_video_moments, best first. */
public record MomentsResult(Confidence confidence, List<Moment> results) {
    /**
     * An interval of one file.
     *
     * @param missing whether the file is not on the disk now
     * @param symbols code that the moment names
     * @param thumbnail a JPEG, if one was asked for
     */
    public record Moment(
            Path root,
            String path,
            double startS,
            double endS,
            double score,
            String summary,
            boolean missing,
            List<Evidence> evidence,
            @Nullable List<Place> symbols,
            @JsonIgnore byte @Nullable [] thumbnail) {}

    /** One provider's observation. */
    public record Evidence(
            EvidenceType type,
            String value,
            double startS,
            double endS,
            @Nullable Double confidence,
            String provider,
            String model) {}
}
