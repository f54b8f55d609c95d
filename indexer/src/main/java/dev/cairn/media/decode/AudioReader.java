package dev.cairn.media.decode;

import static org.bytedeco.ffmpeg.global.avutil.*;
import static org.bytedeco.ffmpeg.global.swresample.*;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swresample.SwrContext;
import org.bytedeco.javacpp.FloatPointer;

/** Windows of one sound track. Samples are placed by their timestamps, so a late start or a gap is silence. */
public final class AudioReader implements AutoCloseable {
    public static final int RATE = 16_000;

    /** Decoders need a few packets to settle after a seek. */
    private static final double RUN_UP_SECONDS = 0.5;
    /** Timestamps are rounded, so samples follow one another unless they are further off than this. */
    private static final int DRIFT = RATE / 20;

    private static final int MOST_CHANNELS = 24;
    private static final float SIDE_GAIN = (float) Math.sqrt(0.5);

    private final Decoder decoder;
    private final AVFrame decoded;
    private final AVFrame resampled;
    private final SwrContext resampler;

    public AudioReader(Path file, int stream) {
        decoder = new Decoder(
                file,
                container -> container.streams(AVMEDIA_TYPE_AUDIO).stream()
                        .filter(track -> track.index() == stream)
                        .findFirst(),
                1);
        decoded = av_frame_alloc();
        resampled = av_frame_alloc();
        resampler = swr_alloc();
    }

    /** At least one channel. Each is as loud as it should be in their sum, where the centre, with the dialogue, leads. */
    public List<float[]> read(double from, double seconds) {
        int length = (int) (seconds * RATE);
        List<float[]> channels = new ArrayList<>();
        channels.add(new float[length]);
        swr_close(resampler);
        long position = Integer.MIN_VALUE;
        for (boolean more = decoder.seek(from - RUN_UP_SECONDS, decoded);
                more && position < length;
                more = decoder.next(decoded)) {
            long stamped = Math.round((decoder.time() - from) * RATE);
            position = Math.abs(stamped - position) > DRIFT ? stamped : position;
            int count = resample();
            long first = Math.max(0, position);
            long last = Math.min(length, position + count);
            if (first < last) {
                copy((int) (first - position), (int) (last - first), channels, (int) first);
            }
            position += count;
        }
        return channels;
    }

    private void copy(int from, int count, List<float[]> channels, int to) {
        int width = resampled.ch_layout().nb_channels();
        int centre = av_channel_layout_index_from_channel(resampled.ch_layout(), AV_CHAN_FRONT_CENTER);
        float[] interleaved = new float[count * width];
        new FloatPointer(resampled.data(0)).position((long) from * width).get(interleaved);
        for (int channel = 0; channel < Math.min(width, MOST_CHANNELS); channel++) {
            if (channel == channels.size()) {
                channels.add(new float[channels.get(0).length]);
            }
            float[] window = channels.get(channel);
            float gain = width == 1 || channel == centre ? 1 : SIDE_GAIN;
            for (int i = 0; i < count; i++) {
                float sample = interleaved[i * width + channel];
                window[to + i] = Float.isFinite(sample) ? gain * sample : 0;
            }
        }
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
                throw Container.unreadable("its sound cannot be resampled");
            }
        }
        return resampled.nb_samples();
    }

    private int convert() {
        av_frame_unref(resampled);
        resampled.format(AV_SAMPLE_FMT_FLT).sample_rate(RATE);
        av_channel_layout_copy(resampled.ch_layout(), decoded.ch_layout());
        return swr_convert_frame(resampler, resampled, decoded);
    }

    @Override
    public void close() {
        swr_free(resampler);
        av_frame_free(resampled);
        av_frame_free(decoded);
        decoder.close();
    }
}
