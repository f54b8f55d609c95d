package dev.cairn.media.speech;

import dev.cairn.media.decode.AudioReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The sound of tracks that are heard together, mixed down so that a voice on any one channel survives. */
final class Programme implements AutoCloseable {
    /** Channels are chosen if that gives this much more voice than all of them together: a factor, and seconds. */
    private static final double GAIN = 1.5;

    private static final double LEAST_GAIN_SECONDS = 0.3;

    private final List<AudioReader> tracks = new ArrayList<>();
    private final boolean skipsPlainMix;

    /** With {@code skipsPlainMix}, a lone track is silent wherever all its channels together would be the best mix. */
    Programme(Path file, List<Integer> streams, boolean skipsPlainMix) {
        this.skipsPlainMix = skipsPlainMix;
        try {
            streams.forEach(stream -> tracks.add(new AudioReader(file, stream)));
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    float[] read(double from, double seconds) {
        List<float[]> channels = tracks.stream()
                .flatMap(track -> track.read(from, seconds).stream())
                .toList();
        int length = channels.get(0).length;
        float[] plain = new float[length];
        channels.forEach(channel -> add(channel, 1, plain));
        if (channels.size() > 1) {
            float[] voiced = mixOfVoices(channels);
            if (tracks.size() > 1
                    || VoiceActivity.in(voiced).length()
                            > GAIN * VoiceActivity.in(plain).length() + LEAST_GAIN_SECONDS) {
                return unclipped(voiced);
            }
        }
        return skipsPlainMix ? new float[length] : unclipped(plain);
    }

    /** Hum or timecode on one channel would drown the others, and a microphone that is wired backwards would cancel them. */
    private static float[] mixOfVoices(List<float[]> channels) {
        float[] mix = new float[channels.get(0).length];
        for (float[] channel : channels) {
            if (!VoiceActivity.in(channel).isEmpty()) {
                double correlation = 0;
                for (int i = 0; i < mix.length; i++) {
                    correlation += mix[i] * channel[i];
                }
                add(channel, correlation < 0 ? -1 : 1, mix);
            }
        }
        return mix;
    }

    private static void add(float[] channel, int sign, float[] mix) {
        for (int i = 0; i < mix.length; i++) {
            mix[i] += sign * channel[i];
        }
    }

    private static float[] unclipped(float[] mix) {
        float peak = 1;
        for (float sample : mix) {
            peak = Math.max(peak, Math.abs(sample));
        }
        for (int i = 0; i < mix.length; i++) {
            mix[i] /= peak;
        }
        return mix;
    }

    int damagedPackets() {
        return tracks.stream().mapToInt(AudioReader::damagedPackets).max().orElse(0);
    }

    @Override
    public void close() {
        tracks.forEach(AudioReader::close);
    }
}
