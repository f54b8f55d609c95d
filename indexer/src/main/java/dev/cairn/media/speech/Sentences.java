package dev.cairn.media.speech;

import dev.cairn.media.plan.Observation;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Gives each sentence its own time. Whisper's pieces start where the last one ended, even after a pause or music, and
 * may hold several sentences, so they are fitted to where there is voice.
 */
final class Sentences {
    /** Whisper's notes on what is not speech: [Music], (applause), *laughs*, ♪. */
    private static final Pattern NOT_SPEECH = Pattern.compile("\\[[^\\]]*]|\\([^)]*\\)|\\*[^*]*\\*|[♪♫]");

    private static final double LETTERS_PER_SECOND = 15;
    private static final double SLOWEST_LETTERS_PER_SECOND = 9;
    private static final double SLACK_SECONDS = 1;
    private static final double PAUSE_REACH = 1.2;

    private Sentences() {}

    static List<Observation> of(Transcriber.Result result, VoiceActivity voice) {
        return result.cutAtPauses()
                ? within(result.pieces(), piece -> voice.between(piece.start(), piece.end()))
                : place(result.pieces(), voice);
    }

    static List<Observation> place(List<Observation> pieces, VoiceActivity voice) {
        return within(
                pieces,
                piece -> withoutLeadIn(
                        withoutStrayNoise(voice.between(snapped(voice, piece.start()), snapped(voice, piece.end()))),
                        piece.value()));
    }

    private static List<Observation> within(List<Observation> pieces, Function<Observation, VoiceActivity> voiceOf) {
        List<Observation> sentences = new ArrayList<>();
        for (Observation piece : pieces) {
            Observation said = piece.saying(
                    NOT_SPEECH.matcher(piece.value()).replaceAll("").strip());
            VoiceActivity during = voiceOf.apply(said);
            // Text without a voice under it was made up.
            if (!during.isEmpty() && said.value().codePoints().anyMatch(Character::isLetterOrDigit)) {
                split(said, during, sentences);
            }
        }
        return sentences;
    }

    /** A piece's times are only roughly right, and a long pause close by is the real boundary. */
    private static double snapped(VoiceActivity voice, double time) {
        VoiceActivity.Span pause = pauseNear(voice, time);
        return pause.length() >= 1 && time > voice.start() + 0.2 && time < voice.end() - 0.2 ? pause.start() : time;
    }

    /** A click or a cough before a long pause is not where the sentence starts. */
    private static VoiceActivity withoutStrayNoise(VoiceActivity voice) {
        VoiceActivity kept = voice;
        for (VoiceActivity.Span pause : voice.pauses()) {
            if (pause.length() >= 1 && kept.between(0, pause.start()).length() < 0.5) {
                kept = kept.between(pause.end(), Double.MAX_VALUE);
            } else if (pause.length() >= 1
                    && kept.between(pause.end(), Double.MAX_VALUE).length() < 0.3) {
                kept = kept.between(0, pause.start());
            }
        }
        return kept;
    }

    /** Far more sound than the words need is music or noise before them: Whisper is right about ends, not starts. */
    private static VoiceActivity withoutLeadIn(VoiceActivity voice, String text) {
        if (voice.length() <= letters(text) / SLOWEST_LETTERS_PER_SECOND + SLACK_SECONDS) {
            return voice;
        }
        double estimate = voice.after(voice.length() - Math.max(0.5, letters(text) / LETTERS_PER_SECOND));
        return voice.between(pauseNear(voice, estimate).end(), Double.MAX_VALUE);
    }

    private static void split(Observation piece, VoiceActivity voice, List<Observation> sentences) {
        String text = piece.value();
        BreakIterator ends = BreakIterator.getSentenceInstance(Locale.ROOT);
        ends.setText(text);
        double start = voice.start();
        int from = 0;
        for (int to = ends.next(); to != BreakIterator.DONE && to < text.length(); to = ends.next()) {
            VoiceActivity.Span pause =
                    pauseNear(voice, voice.after(voice.length() * letters(text.substring(0, to)) / letters(text)));
            if (pause.length() > 0 && pause.start() > start) {
                sentences.add(piece.saying(text.substring(from, to).strip()).during(start, pause.start()));
                start = pause.end();
                from = to;
            }
        }
        sentences.add(piece.saying(text.substring(from).strip()).during(start, voice.end()));
    }

    /** The longest pause within reach of a time, or else that time itself. */
    private static VoiceActivity.Span pauseNear(VoiceActivity voice, double time) {
        return voice.pauses().stream()
                .filter(pause -> pause.start() - PAUSE_REACH <= time && time <= pause.end() + PAUSE_REACH)
                .max(Comparator.comparingDouble(VoiceActivity.Span::length))
                .orElse(new VoiceActivity.Span(time, time));
    }

    /** A digit, or a sign that stands for a syllable or a word, takes as long to say as several letters. */
    private static double letters(String text) {
        return text.codePoints()
                .map(letter -> Character.isDigit(letter) || letter >= 0x2E80 ? 4 : 1)
                .sum();
    }
}
