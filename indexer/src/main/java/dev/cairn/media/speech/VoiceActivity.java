package dev.cairn.media.speech;

import dev.cairn.media.decode.AudioReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where a window of sound may hold speech. Syllables rise and fall several times a second, so a moment counts when the
 * level near it does; silence, hum and held notes do not.
 */
record VoiceActivity(List<Span> spans) {
    /** Seconds from the start of the window. */
    record Span(double start, double end) {
        double length() {
            return end - start;
        }
    }

    private static final double TICK = 0.02;
    private static final int TICK_SAMPLES = (int) (TICK * AudioReader.RATE);
    private static final int NEAR_TICKS = 20;
    private static final double AUDIBLE_DB = -62;
    private static final double RISE_DB = 6;
    /** What is this far below a neighbouring syllable is a breath or the room. */
    private static final double BELOW_PEAK_DB = 30;

    private static final double PAUSE = 0.3;
    private static final double SHORTEST = 0.12;

    static VoiceActivity in(float[] sound) {
        double[] levels = levels(sound);
        List<Span> spans = new ArrayList<>();
        for (int i = 0; i < levels.length; i++) {
            if (isVoiced(levels, i)) {
                boolean continues = !spans.isEmpty()
                        && i * TICK - spans.get(spans.size() - 1).end() < PAUSE;
                spans.add(new Span(continues ? spans.remove(spans.size() - 1).start() : i * TICK, (i + 1) * TICK));
            }
        }
        spans.removeIf(span -> span.length() < SHORTEST);
        return new VoiceActivity(spans);
    }

    /** In decibels, with the lowest tones damped: rumble and bass would fill the gaps between syllables. */
    private static double[] levels(float[] sound) {
        double[] levels = new double[sound.length / TICK_SAMPLES];
        double filtered = 0;
        for (int tick = 0; tick < levels.length; tick++) {
            double energy = 0;
            for (int i = Math.max(1, tick * TICK_SAMPLES); i < (tick + 1) * TICK_SAMPLES; i++) {
                filtered = 0.9 * (filtered + sound[i] - sound[i - 1]);
                energy += filtered * filtered;
            }
            levels[tick] = 10 * Math.log10(energy / TICK_SAMPLES + 1e-12);
        }
        return levels;
    }

    private static boolean isVoiced(double[] levels, int tick) {
        double before = levels[tick];
        double after = levels[tick];
        double peak = levels[tick];
        for (int step = 1; step <= NEAR_TICKS; step++) {
            double earlier = tick - step < 0 ? Double.NEGATIVE_INFINITY : levels[tick - step];
            double later = tick + step >= levels.length ? Double.NEGATIVE_INFINITY : levels[tick + step];
            before = Math.min(before, earlier);
            after = Math.min(after, later);
            peak = Math.max(peak, Math.max(earlier, later));
        }
        return levels[tick] > Math.max(AUDIBLE_DB, Math.max(peak - BELOW_PEAK_DB, Math.max(before, after) + RISE_DB));
    }

    boolean isEmpty() {
        return spans.isEmpty();
    }

    double start() {
        return spans.get(0).start();
    }

    double end() {
        return spans.get(spans.size() - 1).end();
    }

    /** How long there is voice, without the pauses. */
    double length() {
        return spans.stream().mapToDouble(Span::length).sum();
    }

    VoiceActivity between(double from, double to) {
        return new VoiceActivity(spans.stream()
                .map(span -> new Span(Math.max(from, span.start()), Math.min(to, span.end())))
                .filter(span -> span.length() >= SHORTEST)
                .toList());
    }

    /** The time by which so many seconds of voice have passed. */
    double after(double voiced) {
        double left = voiced;
        for (Span span : spans) {
            if (left <= span.length()) {
                return span.start() + left;
            }
            left -= span.length();
        }
        return end();
    }

    /** The gaps between spans. */
    List<Span> pauses() {
        return IntStream.range(1, spans.size())
                .mapToObj(i -> new Span(
                        /* start= */ spans.get(i - 1).end(),
                        /* end= */ spans.get(i).start()))
                .toList();
    }
}
