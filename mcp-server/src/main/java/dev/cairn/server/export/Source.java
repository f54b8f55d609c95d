package dev.cairn.server.export;

import dev.cairn.api.Footage;
import dev.cairn.api.FrameRate;
import dev.cairn.api.Timecode;
import java.nio.file.Path;

/**
 * A file that clips are cut from.
 *
 * @param start the timecode of its first frame, at the rate that its frames are counted in
 * @param startS when that frame comes, on the clock of its moments
 */
record Source(Path file, Footage footage, Timecode start, double startS, long frames) {
    /** Durations are stored to the millisecond, which must not cost the last frame. */
    private static final double SLACK_FRAMES = 0.25;

    /** Sound has no frames of its own, and takes the timeline's. */
    static Source of(Path file, Footage footage, Timecode timeline) {
        Footage.Picture picture = footage.picture();
        Timecode stated = footage.timecode();
        FrameRate rate = picture == null ? timeline.rate() : picture.rate();
        Timecode start = picture == null
                ? timeline.plus(stated == null ? 0 : rate.frames(stated.seconds()))
                : stated == null ? new Timecode(0, rate, false) : stated;
        double from = picture == null ? 0 : picture.startS();
        double to = picture == null ? footage.durationS() : picture.endS();
        return new Source(
                file, footage, start, from, Math.max(1, (long) ((to - from) * rate.perSecond() + SLACK_FRAMES)));
    }

    FrameRate rate() {
        return start.rate();
    }

    String name() {
        return String.valueOf(file.getFileName());
    }

    String url() {
        return file.toUri().toASCIIString();
    }

    boolean hasPicture() {
        return footage.picture() != null;
    }

    int channels() {
        return footage.sound() == null ? 0 : footage.sound().channels();
    }

    /** The frames between two times, as far as the file has them, and at least one. */
    Span span(double fromS, double toS) {
        long in = Math.max(0, Math.min(frames - 1, rate().frames(Math.max(0, fromS - startS))));
        long out = Math.min(frames, rate().frames(Math.max(0, toS - startS)));
        return new Span(in, Math.max(1, out - in));
    }
}
