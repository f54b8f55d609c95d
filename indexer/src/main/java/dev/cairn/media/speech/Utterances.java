package dev.cairn.media.speech;

import dev.cairn.media.decode.AudioReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Cuts sound into short stretches at its pauses, so that a transcript without times still says when. */
final class Utterances {
    private static final double LONG_PAUSE = 0.7;
    private static final double LONGEST = 8;
    /** Cutting where there is no pause may cost a word, so it is put off. */
    private static final double LONGEST_WITHOUT_PAUSE = 12;

    private static final double MARGIN = 0.3;
    private static final int QUIET_SAMPLES = AudioReader.RATE / 10;

    private Utterances() {}

    /** In order, and without overlap. They hold all of the voice. */
    static List<VoiceActivity.Span> in(float[] sound) {
        List<VoiceActivity.Span> utterances = new ArrayList<>();
        cut(
                sound,
                VoiceActivity.in(sound),
                new VoiceActivity.Span(0, (double) sound.length / AudioReader.RATE),
                utterances);
        return utterances;
    }

    private static void cut(
            float[] sound, VoiceActivity all, VoiceActivity.Span stretch, List<VoiceActivity.Span> utterances) {
        VoiceActivity voice = all.between(stretch.start(), stretch.end());
        if (voice.isEmpty()) {
            return;
        }
        VoiceActivity.Span spoken = new VoiceActivity.Span(
                Math.max(stretch.start(), voice.start() - MARGIN), Math.min(stretch.end(), voice.end() + MARGIN));
        Optional<Double> place = voice.pauses().stream()
                .max(Comparator.comparingDouble(VoiceActivity.Span::length))
                .filter(pause -> pause.length() >= LONG_PAUSE || spoken.length() > LONGEST)
                .map(pause -> (pause.start() + pause.end()) / 2)
                .or(() -> spoken.length() > LONGEST_WITHOUT_PAUSE
                        ? Optional.of(quietestNearMiddle(sound, spoken))
                        : Optional.empty());
        if (place.isEmpty()) {
            utterances.add(spoken);
        } else {
            cut(sound, voice, new VoiceActivity.Span(spoken.start(), place.get()), utterances);
            cut(sound, voice, new VoiceActivity.Span(place.get(), spoken.end()), utterances);
        }
    }

    private static double quietestNearMiddle(float[] sound, VoiceActivity.Span span) {
        int from = (int) ((span.start() + span.length() / 3) * AudioReader.RATE);
        int to = (int) ((span.end() - span.length() / 3) * AudioReader.RATE);
        int quietest = IntStream.iterate(from, at -> at < to, at -> at + QUIET_SAMPLES / 2)
                .boxed()
                .min(Comparator.comparingDouble(at -> IntStream.range(at, at + QUIET_SAMPLES)
                        .mapToDouble(i -> sound[i] * sound[i])
                        .sum()))
                .orElseThrow();
        return (quietest + QUIET_SAMPLES / 2.0) / AudioReader.RATE;
    }
}
