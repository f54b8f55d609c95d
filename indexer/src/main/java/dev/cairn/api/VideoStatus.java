package dev.cairn.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A video or audio file's record. What is not known yet is null.
 *
 * @param spokenLanguage the one that was detected most
 * @param stages each stage's state by its name: "pending", "running", "done", "done_with_warnings", "failed" or "cancelled"
 * @param transcript only in the video's resource
 */
public record VideoStatus(
        Path root,
        String path,
        boolean missing,
        long bytes,
        @JsonProperty("duration_s") @Nullable Double durationS,
        @Nullable Integer width,
        @Nullable Integer height,
        @Nullable Double frameRate,
        @Nullable String videoCodec,
        @Nullable String audioCodec,
        @Nullable String spokenLanguage,
        @Nullable List<String> subtitleLanguages,
        Map<String, String> stages,
        List<String> warnings,
        @Nullable List<Spoken> transcript) {
    /** A timed piece of a transcript. */
    public record Spoken(
            double startS,
            double endS,
            String text,
            @Nullable String language,
            @Nullable Double confidence,
            @Nullable String speaker) {}
}
