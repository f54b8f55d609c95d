package dev.cairn.format.transcript;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.cairn.api.EvidenceType;
import dev.cairn.core.Json;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The content of a media item, as JSON. The catalog keeps it, without the cues' texts, as the item's facts.
 *
 * @param identity tells the media from all other, so that the item is followed through a rename
 * @param durationS 0 until the file has been probed
 * @param cues in order of time
 */
public record Transcript(
        String identity, @JsonProperty("duration_s") double durationS, List<Cue> cues) {
    /** The language of a media item in the catalog. */
    public static final String LANGUAGE = "media";

    /**
     * A sentence, a subtitle, a line on the screen or a frame's description.
     *
     * @param confidence the mean of its observations', where they have one
     * @param bestConfidence that of the observation whose text it has
     * @param meanwhile what else is seen or heard then, as the rest of a summary
     * @param speaker who says it, where subtitles or a transcription server tell
     * @param language as it was detected in speech, or as the subtitles' name or track gives it
     */
    public record Cue(
            EvidenceType type,
            String text,
            @JsonProperty("start_s") double startS,
            @JsonProperty("end_s") double endS,
            @Nullable Double confidence,
            @Nullable Double bestConfidence,
            String provider,
            String model,
            String meanwhile,
            @Nullable String speaker,
            @Nullable String language) {
        Cue withText(String other) {
            return new Cue(
                    type,
                    other,
                    startS,
                    endS,
                    confidence,
                    bestConfidence,
                    provider,
                    model,
                    meanwhile,
                    speaker,
                    language);
        }
    }

    public static Transcript read(byte[] json) {
        return Json.read(new String(json, StandardCharsets.UTF_8), Transcript.class);
    }

    public byte[] write() {
        return Json.write(this).getBytes(StandardCharsets.UTF_8);
    }
}
