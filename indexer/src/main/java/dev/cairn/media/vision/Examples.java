package dev.cairn.media.vision;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.media.decode.Prober;
import dev.cairn.media.decode.StillReader;
import dev.cairn.media.decode.VideoReader;
import dev.cairn.media.plan.MediaInfo;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads the picture that a search by example starts from. */
public final class Examples {
    private static final int LONGEST_SIDE = 1920;

    private Examples() {}

    /** A picture file or, given a time, a video's frame. */
    public static Picture read(Path file, @Nullable Double seconds) {
        try {
            return Picture.of(seconds == null ? StillReader.read(file, LONGEST_SIDE) : frame(file, seconds));
        } catch (CairnException e) {
            if (e.code() != ErrorCode.UNREADABLE_FILE) {
                throw e;
            }
            throw ErrorCode.UNREADABLE_FILE.failure(
                    e,
                    "%s is no example. %s `like` takes a picture, or a video with a time, such as clip.mp4@12.5.",
                    file,
                    e.getMessage());
        }
    }

    private static BufferedImage frame(Path file, double seconds) {
        MediaInfo info = Prober.probe(file).info();
        if (info.picture() == null) {
            throw ErrorCode.INVALID_ARGUMENT.failure("%s has sound only. Give `like` a picture or a video.", file);
        }
        if (seconds > info.durationS()) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "%s lasts %s seconds. Give a time from 0 to that.", file, info.durationS());
        }
        try (VideoReader reader = new VideoReader(file, 1)) {
            reader.showNearest(seconds);
            return reader.picture(LONGEST_SIDE);
        }
    }
}
