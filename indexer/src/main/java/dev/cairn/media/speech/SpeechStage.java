package dev.cairn.media.speech;

import dev.cairn.media.decode.AudioReader;
import dev.cairn.media.decode.SoundTracks;
import dev.cairn.media.plan.Batch;
import dev.cairn.media.plan.Observation;
import dev.cairn.media.plan.ResumePoint;
import dev.cairn.media.plan.SpeechProgress;
import dev.cairn.media.plan.Task;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One batch of the speech stage: skips to the next voice, and transcribes one window of it. If a file's default sound
 * ends without a word, its next track is tried.
 */
public final class SpeechStage {
    /** Whisper takes 30 seconds, and costs the same for less. */
    private static final double WINDOW = 29;

    private static final double LEAD_IN = 0.3;
    private static final double MOST_SKIPPED = 600;
    /** After so long a silence, someone else may be speaking another language. */
    private static final double LONG_SILENCE = 8;

    private static final String SAMPLING = "all sound in which a voice was detected";

    private SpeechStage() {}

    /** A null {@code language} is detected. */
    public static Batch next(Task task, @Nullable String language, Transcriber transcriber) {
        double duration = task.info().durationS();
        Path file = Path.of(task.file());
        SpeechProgress progress = SpeechProgress.of(task.from());
        List<List<Integer>> programmes = SoundTracks.programmes(file);
        List<Integer> streams = programmes.get(Math.min(progress.programme(), programmes.size() - 1));
        try (Programme reader = new Programme(file, streams, progress.state() == SpeechProgress.State.RECHECKING)) {
            double from = nextVoice(reader, task.from().seconds(), duration);
            float[] sound = reader.read(from, Math.max(0, Math.min(WINDOW, duration - from)));
            VoiceActivity detected = VoiceActivity.in(sound);
            double length = from + WINDOW >= duration ? WINDOW : breakAt(detected);
            VoiceActivity voice = detected.between(0, length);
            String carried = from - task.from().seconds() < LONG_SILENCE ? progress.language() : "";
            List<Observation> sentences = List.of();
            if (!voice.isEmpty()) {
                int samples =
                        Math.min(sound.length, (int) (Math.min(length, voice.end() + LEAD_IN) * AudioReader.RATE));
                Transcriber.Result result =
                        transcriber.transcribe(Arrays.copyOf(sound, samples), carried.isEmpty() ? language : carried);
                sentences = Sentences.of(result, voice).stream()
                        .map(said -> said.during(from + said.start(), from + said.end()))
                        .toList();
                carried = Objects.requireNonNullElse(result.certainLanguage(), "");
            }
            SpeechProgress reached = new SpeechProgress(
                    carried, progress.programme(), sentences.isEmpty() ? progress.state() : SpeechProgress.State.FOUND);
            return new Batch(
                    transcriber.provenance(SAMPLING),
                    sentences,
                    List.of(),
                    from + length < duration ? reached.at(from + length) : afterTheEnd(reached, programmes.size()),
                    reader.damagedPackets() > 2
                            ? "Parts of its sound are damaged, and were passed over. Copy or export it again."
                            : null);
        }
    }

    private static @Nullable ResumePoint afterTheEnd(SpeechProgress reached, int programmes) {
        return reached.state() == SpeechProgress.State.FOUND || reached.programme() + 1 >= programmes
                ? null
                : new SpeechProgress("", reached.programme() + 1, SpeechProgress.State.SEARCHING).at(0);
    }

    private static double nextVoice(Programme reader, double start, double duration) {
        double from = start;
        while (from < Math.min(duration, start + MOST_SKIPPED)) {
            // A window's edges look like silence, so they are judged with the window that overlaps them.
            double edge = Math.min(1, from);
            VoiceActivity voice =
                    VoiceActivity.in(reader.read(from - edge, WINDOW + 2)).between(edge, edge + WINDOW);
            if (!voice.isEmpty()) {
                return from + Math.max(0, voice.start() - edge - LEAD_IN);
            }
            from += WINDOW;
        }
        return from;
    }

    /** Ends a window in its longest late pause, so that no word is cut in two. */
    private static double breakAt(VoiceActivity voice) {
        if (voice.isEmpty()) {
            return WINDOW;
        }
        List<VoiceActivity.Span> pauses = new ArrayList<>(voice.pauses());
        pauses.add(new VoiceActivity.Span(voice.end(), WINDOW));
        return pauses.stream()
                .filter(pause -> pause.end() > WINDOW * 0.65 && pause.length() > 0.2)
                .max(Comparator.comparingDouble((VoiceActivity.Span pause) -> Math.min(1, pause.length()))
                        .thenComparingDouble(VoiceActivity.Span::end))
                .map(pause -> Math.max(1, pause.start() + Math.min(LEAD_IN, pause.length() / 2)))
                .orElse(WINDOW);
    }
}
