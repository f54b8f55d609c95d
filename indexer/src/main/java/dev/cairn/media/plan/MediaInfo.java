package dev.cairn.media.plan;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.cairn.api.Footage;
import dev.cairn.api.FrameRate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a file holds.
 *
 * @param durationS as far as the file can be read
 * @param picture null for an audio file, also one with cover art
 * @param subtitleStreams the numbers of the streams that hold subtitles as text
 * @param footage null where version 1 of the metadata stage was the last to see the file
 */
public record MediaInfo(
        @JsonProperty("duration_s") double durationS,
        @Nullable Picture picture,
        @Nullable String audioCodec,
        List<Integer> subtitleStreams,
        @Nullable Footage footage) {

    /** The best that can be said without {@link #footage}. */
    public Footage estimateFootage() {
        Footage.Picture shown = picture == null
                ? null
                : new Footage.Picture(
                        picture.width(),
                        picture.height(),
                        picture.frameRate() > 0 ? FrameRate.near(picture.frameRate()) : Footage.USUAL_RATE,
                        0,
                        durationS);
        return new Footage(
                durationS, shown, audioCodec == null ? null : new Footage.Sound(1, 2, 48_000), null, null, true);
    }

    /** The size is as displayed, after rotation. */
    public record Picture(String codec, int width, int height, double frameRate) {}
}
