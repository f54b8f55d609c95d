package dev.cairn.media.decode;

import static org.bytedeco.ffmpeg.global.avcodec.*;
import static org.bytedeco.ffmpeg.global.avutil.*;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import org.bytedeco.ffmpeg.avcodec.AVCodecDescriptor;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.jspecify.annotations.Nullable;

/** Shows the picture that a player would show at a time, whatever the frame rate does. */
public final class VideoReader implements AutoCloseable {
    /** Further than this, seeking is quicker than decoding all that lies between. */
    private static final double FAR_SECONDS = 12;

    private static final double SOON_SECONDS = 0.15;
    private static final double ROUNDING = 0.002;

    private final Decoder decoder;
    private final DisplayShape display;
    private final Scaler lowResScaler = new Scaler(LowResFrame.WIDTH, LowResFrame.HEIGHT);
    private AVFrame shown = av_frame_alloc();
    private AVFrame upcoming = av_frame_alloc();
    private boolean showing;
    private boolean more;
    private double target = Double.NEGATIVE_INFINITY;
    private double latest = Double.NEGATIVE_INFINITY;
    private @Nullable LowResFrame lowRes;

    public VideoReader(Path file, int threads) {
        decoder = new Decoder(file, AVMEDIA_TYPE_VIDEO, threads);
        AVStream stream = decoder.stream();
        display = DisplayShape.of(decoder.container(), stream);
        AVCodecDescriptor codec = avcodec_descriptor_get(stream.codecpar().codec_id());
        double rate = av_q2d(stream.avg_frame_rate());
        // Matroska states a nominal rate however the frames fall; only a count of frames proves a steady one.
        boolean steady = stream.nb_frames() > 0 && rate >= 20 && Math.abs(rate - av_q2d(stream.r_frame_rate())) < 1;
        if (steady && codec != null && (codec.props() & AV_CODEC_PROP_INTRA_ONLY) != 0) {
            decoder.filter(packet -> !showing || !(decoder.container().startOf(packet) < target - 2 / rate));
        } else {
            decoder.filter(this::skipIfSoonReplaced);
        }
    }

    /** A frame that no other depends on need not be decoded if one that is already known replaces it at once. */
    private boolean skipIfSoonReplaced(AVPacket packet) {
        double time = decoder.container().startOf(packet);
        decoder.skipFrames(time < latest && latest - time < SOON_SECONDS ? AVDISCARD_NONREF : AVDISCARD_DEFAULT);
        latest = time > latest ? time : latest;
        return true;
    }

    /** Moves to a time. False if the first picture comes later. */
    public boolean show(double seconds) {
        if (seconds < target || seconds > target + FAR_SECONDS) {
            return jumpTo(seconds);
        }
        target = seconds;
        while (more && decoder.time() <= seconds + ROUNDING) {
            advance();
        }
        return showing;
    }

    /** Like {@link #show}, by seeking. */
    public boolean jumpTo(double seconds) {
        target = seconds;
        showing = false;
        latest = Double.NEGATIVE_INFINITY;
        more = decoder.seek(seconds + ROUNDING, upcoming);
        return show(seconds);
    }

    /** Like {@link #show}, but settles for the first picture where that comes later. */
    public void showNearest(double seconds) {
        if (!show(seconds) && !(more && show(decoder.time()))) {
            throw Container.unreadable("none of its pictures can be decoded");
        }
    }

    /** Whether a picture is shown or is still to come. */
    public boolean hasPictures() {
        return showing || more;
    }

    public int damagedPackets() {
        return decoder.damaged();
    }

    private void advance() {
        AVFrame spare = shown;
        shown = upcoming;
        upcoming = spare;
        showing = true;
        lowRes = null;
        more = decoder.next(upcoming);
    }

    public LowResFrame lowRes() {
        if (lowRes == null) {
            lowRes = new LowResFrame(lowResScaler.scale(shown));
        }
        return lowRes;
    }

    /** Upright, in square pixels, and no longer on either side than the limit. */
    public BufferedImage picture(int longestSide) {
        return display.show(shown, longestSide);
    }

    @Override
    public void close() {
        av_frame_free(shown);
        av_frame_free(upcoming);
        lowResScaler.close();
        decoder.close();
    }
}
