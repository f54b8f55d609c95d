package dev.cairn.query.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.EvidenceType;
import dev.cairn.api.Track;
import dev.cairn.core.Lines;
import dev.cairn.format.transcript.Transcript;
import dev.cairn.query.cite.Part;
import java.util.List;
import org.junit.jupiter.api.Test;

class TranscriptReaderTest {
    private static final Transcript.Cue HEARD = cue(EvidenceType.SPEECH, "whisper", "en", 0, 60);

    private static Transcript.Cue cue(EvidenceType type, String model, String language, double start, double end) {
        return new Transcript.Cue(type, "", start, end, null, null, "", model, "", null, language);
    }

    private static Transcript.Cue subtitles(String name, String language, double seconds) {
        return cue(EvidenceType.SUBTITLE, name, language, 0, seconds);
    }

    private static TranscriptReader reader(Transcript.Cue... cues) {
        return new TranscriptReader(
                "a.mp4", new Transcript("", 600, List.of(cues)), new Lines("words\n".repeat(cues.length)));
    }

    private static String best(Transcript.Cue... cues) {
        List<Track> tracks = reader(cues).tracks(1, cues.length);
        return tracks.get(0).name();
    }

    @Test
    void wholeSubtitlesInTheSpokenLanguageAreTheBestAccountAndTranslationsAreNot() {
        assertThat(best(HEARD, subtitles("pt", "pt", 70), subtitles("plain", null, 70), subtitles("us", "en-US", 50)))
                .isEqualTo("us");
        assertThat(best(HEARD, subtitles("pt", "pt", 70), subtitles("plain", null, 50)))
                .isEqualTo("plain");
        assertThat(best(subtitles("pt", "pt", 70), subtitles("forced", "en", 5), HEARD))
                .isEqualTo(Track.SPEECH);
        assertThat(best(subtitles("forced", "en", 5), subtitles("pt", "pt", 70)))
                .isEqualTo("pt");
    }

    @Test
    void theLanguageIsThatWhichIsSpokenLongest() {
        assertThat(reader(cue(EvidenceType.SPEECH, "whisper", "cy", 0, 2), HEARD, subtitles("pt", "pt", 90))
                        .spokenLanguage())
                .contains("en");
    }

    @Test
    void textThatStaysOnScreenDoesNotBringEarlierSpeechIntoAStretch() {
        TranscriptReader reader = reader(
                cue(EvidenceType.TEXT, "tesseract", null, 0, 600),
                HEARD,
                cue(EvidenceType.TEXT, "tesseract", null, 400, 600),
                cue(EvidenceType.SPEECH, "whisper", "en", 498, 505));
        assertThat(reader.during(new Part.Time(500, 510), List.of(1, 3, 4))).isEqualTo(new Part.Span(3, 4));
        assertThat(reader.during(new Part.Time(100, 110), List.of(1))).isEqualTo(new Part.Span(1, 1));
    }
}
