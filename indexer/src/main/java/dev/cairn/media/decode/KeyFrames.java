package dev.cairn.media.decode;

import static org.bytedeco.ffmpeg.global.avcodec.*;
import static org.bytedeco.ffmpeg.global.avutil.*;

import java.nio.file.Path;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Triage: key frames alone decode many times faster than a whole stream, and show where nothing happens. */
public final class KeyFrames {
    private final Decoder decoder;
    private final double spacing;
    private double next = Double.NEGATIVE_INFINITY;

    private KeyFrames(Decoder decoder, double spacing) {
        this.decoder = decoder;
        this.spacing = spacing;
    }

    /** The ends of stretches by their starts, in which key frames at most {@code spacing} apart all look alike. */
    public static NavigableMap<Double, Double> stillStretches(Path file, double from, double to, double spacing) {
        AVFrame frame = av_frame_alloc();
        try (Decoder decoder = new Decoder(file, AVMEDIA_TYPE_VIDEO, 1);
                Scaler scaler = new Scaler(LowResFrame.WIDTH, LowResFrame.HEIGHT)) {
            return decoder.seek(from, frame)
                    ? new KeyFrames(decoder, spacing).walk(frame, scaler, to)
                    : new TreeMap<>();
        } finally {
            av_frame_free(frame);
        }
    }

    private NavigableMap<Double, Double> walk(AVFrame frame, Scaler scaler, double to) {
        NavigableMap<Double, Double> stretches = new TreeMap<>();
        decoder.filter(this::isDue);
        double start = decoder.time();
        double previous = start;
        LowResFrame first = new LowResFrame(scaler.scale(frame));
        while (previous < to && decoder.next(frame)) {
            if (frame.pict_type() != AV_PICTURE_TYPE_I) {
                continue;
            }
            LowResFrame lowRes = new LowResFrame(scaler.scale(frame));
            if (decoder.time() - previous <= spacing * 1.05 && lowRes.looksLike(first)) {
                stretches.put(start, decoder.time());
            } else {
                start = decoder.time();
                first = lowRes;
            }
            previous = decoder.time();
        }
        return stretches;
    }

    private boolean isDue(AVPacket packet) {
        double time = decoder.container().startOf(packet);
        if ((packet.flags() & AV_PKT_FLAG_KEY) == 0 || time < next) {
            return false;
        }
        next = time + spacing * 0.45;
        return true;
    }
}
