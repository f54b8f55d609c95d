package dev.cairn.media.decode;

import static org.bytedeco.ffmpeg.global.avutil.*;
import static org.bytedeco.ffmpeg.global.swscale.*;

import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.jspecify.annotations.Nullable;

/** Turns decoded frames into blue, green and red bytes at one size. */
final class Scaler implements AutoCloseable {
    private final int width;
    private final int height;
    private final AVFrame scaled = av_frame_alloc();
    private @Nullable SwsContext context;

    Scaler(int width, int height) {
        this.width = width;
        this.height = height;
        scaled.width(width).height(height).format(AV_PIX_FMT_BGR24);
        if (av_frame_get_buffer(scaled, 0) < 0) {
            av_frame_free(scaled);
            throw Container.unreadable("its picture has no usable size");
        }
    }

    byte[] scale(AVFrame frame) {
        context = sws_getCachedContext(
                context,
                frame.width(),
                frame.height(),
                frame.format(),
                width,
                height,
                AV_PIX_FMT_BGR24,
                SWS_AREA,
                null,
                null,
                (double[]) null);
        if (context == null
                || sws_scale(
                                context,
                                frame.data(),
                                frame.linesize(),
                                0,
                                frame.height(),
                                scaled.data(),
                                scaled.linesize())
                        < 0) {
            throw Container.unreadable("its pixel format is not supported");
        }
        byte[] pixels = new byte[width * height * 3];
        for (int y = 0; y < height; y++) {
            scaled.data(0).position((long) y * scaled.linesize(0)).get(pixels, y * width * 3, width * 3);
        }
        return pixels;
    }

    @Override
    public void close() {
        sws_freeContext(context);
        av_frame_free(scaled);
    }
}
