package dev.cairn.media.decode;

import static org.bytedeco.ffmpeg.global.avutil.*;
import static org.bytedeco.ffmpeg.global.swresample.*;

import java.nio.file.Path;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swresample.SwrContext;
import org.bytedeco.javacpp.FloatPointer;

/** Windows of a file's sound, in mono. Samples are placed by their timestamps, so a late start or a gap is silence. */
public final class AudioReader implements AutoCloseable {
    public static final int RATE = 16_000;

    /** Decoders need a few packets to settle after a seek. */
    private static final double RUN_UP_SECONDS = 0.5;
    /** Timestamps are rounded, so samples follow one another unless they are further off than this. */
    private static final int DRIFT = RATE / 20;

    private final Decoder decoder;
    private final AVFrame decoded;
    private final AVFrame mono;
    private final SwrContext resampler;

    public AudioReader(Path file) {
        decoder = new Decoder(file, AVMEDIA_TYPE_AUDIO, 1);
        decoded = av_frame_alloc();
        mono = av_frame_alloc();
        resampler = swr_alloc();
    }

    public float[] read(double from, double seconds) {
        float[] window = new float[(int) (seconds * RATE)];
        swr_close(resampler);
        long position = Integer.MIN_VALUE;
        for (boolean more = decoder.seek(from - RUN_UP_SECONDS, decoded);
                more && position < window.length;
                more = decoder.next(decoded)) {
            long stamped = Math.round((decoder.time() - from) * RATE);
            position = Math.abs(stamped - position) > DRIFT ? stamped : position;
            int count = resample();
            long first = Math.max(0, position);
            long last = Math.min(window.length, position + count);
            if (first < last) {
                new FloatPointer(mono.data(0)).position(first - position).get(window, (int) first, (int)
                        (last - first));
            }
            position += count;
        }
        for (int i = 0; i < window.length; i++) {
            window[i] = Float.isFinite(window[i]) ? window[i] : 0;
        }
        return window;
    }

    public int damagedPackets() {
        return decoder.damaged();
    }

    private int resample() {
        if (decoded.ch_layout().order() == AV_CHANNEL_ORDER_UNSPEC) {
            av_channel_layout_default(decoded.ch_layout(), decoded.ch_layout().nb_channels());
        }
        if (convert() < 0) {
            // The track's layout or rate has changed; a closed resampler sets itself up from the next frame.
            swr_close(resampler);
            if (convert() < 0) {
                throw Container.unreadable("its sound cannot be mixed down to one channel");
            }
        }
        return mono.nb_samples();
    }

    private int convert() {
        av_frame_unref(mono);
        mono.format(AV_SAMPLE_FMT_FLT).sample_rate(RATE);
        av_channel_layout_default(mono.ch_layout(), 1);
        return swr_convert_frame(resampler, mono, decoded);
    }

    @Override
    public void close() {
        swr_free(resampler);
        av_frame_free(mono);
        av_frame_free(decoded);
        decoder.close();
    }
}
