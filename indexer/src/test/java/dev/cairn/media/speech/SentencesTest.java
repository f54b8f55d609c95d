package dev.cairn.media.speech;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.EvidenceType;
import dev.cairn.media.decode.AudioReader;
import dev.cairn.media.plan.Observation;
import java.util.List;
import org.junit.jupiter.api.Test;

class SentencesTest {
    /** Twenty seconds with syllables in each pair of times. */
    private static VoiceActivity voice(double... times) {
        float[] sound = new float[20 * AudioReader.RATE];
        for (int pair = 0; pair < times.length; pair += 2) {
            for (int i = (int) (times[pair] * AudioReader.RATE); i < times[pair + 1] * AudioReader.RATE; i++) {
                sound[i] = (float) (0.3 * Math.sin(i * 0.3) * Math.sin(4 * Math.PI * i / AudioReader.RATE));
            }
        }
        return VoiceActivity.in(sound);
    }

    private static Observation piece(double start, double end, String text) {
        return new Observation(EvidenceType.SPEECH, text, start, end, null, Observation.Detail.NONE);
    }

    private static List<String> placed(VoiceActivity voice, Observation... pieces) {
        return Sentences.place(List.of(pieces), voice).stream()
                .map(said -> Math.round(said.start()) + "-" + Math.round(said.end()) + " " + said.value())
                .toList();
    }

    @Test
    void sentencesInOnePieceGetTheirOwnTimes() {
        assertThat(placed(voice(1, 3, 12, 14), piece(0, 15, "The meeting starts at noon. Bring your own lunch along.")))
                .containsExactly("1-3 The meeting starts at noon.", "12-14 Bring your own lunch along.");
    }

    @Test
    void aBoundaryJustPastALongPauseMovesIntoIt() {
        assertThat(placed(
                        voice(1, 3, 12, 14),
                        piece(0, 12.6, "The meeting starts at noon"),
                        piece(12.6, 14, "and ends when we are hungry.")))
                .containsExactly("1-3 The meeting starts at noon", "12-14 and ends when we are hungry.");
    }

    @Test
    void rhythmicSoundBeforeASentenceIsNotPartOfIt() {
        assertThat(placed(voice(0, 14), piece(0, 14, "Welcome to the evening programme")))
                .containsExactly("12-14 Welcome to the evening programme");
    }

    @Test
    void notesOnSoundAndTextOverSilenceAreDropped() {
        assertThat(placed(voice(1, 3), piece(0, 4, "[Music] ♪"), piece(8, 12, "Thanks for watching!")))
                .isEmpty();
    }
}
