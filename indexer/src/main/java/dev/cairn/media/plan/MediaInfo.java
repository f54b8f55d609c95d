package dev.cairn.media.plan;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a file holds.
 *
 * @param durationS as far as the file can be read
 * @param picture null for an audio file, also one with cover art
 * @param subtitleStreams the numbers of the streams that hold subtitles as text
 */
public record MediaInfo(
        @JsonProperty("duration_s") double durationS,
        @Nullable Picture picture,
        @Nullable String audioCodec,
        List<Integer> subtitleStreams) {

    /** The size is as displayed, after rotation. */
    public record Picture(String codec, int width, int height, double frameRate) {}
}
