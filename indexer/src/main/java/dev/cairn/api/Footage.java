package dev.cairn.api;

import org.jspecify.annotations.Nullable;

/**
 * What an editing program must know of a file to cut it, and to find it again.
 *
 * @param timecode of the first frame; a Broadcast WAV file counts it in samples
 * @param reel as the camera or recorder wrote it
 * @param estimated whether the file went missing before these were read, so that its timecode is not known
 */
public record Footage(
        double durationS,
        @Nullable Picture picture,
        @Nullable Sound sound,
        @Nullable Timecode timecode,
        @Nullable String reel,
        boolean estimated) {

    /** Where neither the footage nor a person gives one. */
    public static final FrameRate USUAL_RATE = FrameRate.whole(25);

    /** The size is as displayed. The sound may begin before the first frame, and end after the last. */
    public record Picture(int width, int height, FrameRate rate, double startS, double endS) {}

    /** The channels are those of all tracks together. */
    public record Sound(int tracks, int channels, int sampleRate) {}
}
