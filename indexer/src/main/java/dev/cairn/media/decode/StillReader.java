package dev.cairn.media.decode;

import static org.bytedeco.ffmpeg.global.avutil.*;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Decodes a picture file. */
public final class StillReader {
    private StillReader() {}

    /** Upright, and no longer on either side than the limit. Of an animation, the first frame. */
    public static BufferedImage read(Path file, int longestSide) {
        AVFrame frame = av_frame_alloc();
        try (Decoder decoder =
                new Decoder(() -> Container.picture(file), opened -> opened.main(AVMEDIA_TYPE_VIDEO), 1)) {
            if (!decoder.next(frame)) {
                throw Container.unreadable("it is damaged or no picture, or has over 66 megapixels");
            }
            return DisplayShape.of(frame).show(frame, longestSide);
        } finally {
            av_frame_free(frame);
        }
    }
}
