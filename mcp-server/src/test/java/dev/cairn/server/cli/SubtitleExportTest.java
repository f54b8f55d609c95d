package dev.cairn.server.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.ReadResult;
import dev.cairn.api.Track;
import dev.cairn.core.Json;
import dev.cairn.server.render.Envelope;
import dev.cairn.server.render.ReadReply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubtitleExportTest {
    private static final List<Track> TRACKS =
            List.of(track("speech", "en"), track("a.pt-BR.srt", "pt-BR"), track("track 2", "es"));

    private final List<String> notes = new ArrayList<>();

    private static Track track(String name, String language) {
        return new Track(name, language, List.of(new Track.Cue(1, 2, null, name)));
    }

    private static ReadResult read(List<Track> tracks) {
        return Json.read("""
                {"root": "/films", "path": "a.mp4", "start_line": 1, "end_line": 1, "total_lines": 1, "language": "media",
                 "text": "[0:01] Hi", "extracted": true, "start_s": 1, "end_s": 2, "spoken_language": "en", "tracks": %s}
                """.formatted(Json.write(tracks)), ReadResult.class);
    }

    @Test
    void theBestTrackIsExportedAndTheOthersAreNamed() {
        assertThat(SubtitleExport.cues(read(TRACKS), null, notes::add))
                .isEqualTo(TRACKS.get(0).cues());
        assertThat(notes)
                .containsExactly("Exported speech (en). --track chooses another: a.pt-BR.srt (pt-BR), track 2 (es).");
    }

    @ParameterizedTest
    @CsvSource({"Speech, speech", "pt, a.pt-BR.srt", "pt_br, a.pt-BR.srt", "a.pt-BR.srt, a.pt-BR.srt", "2, track 2"})
    void aTrackIsChosenByNameLanguageOrNumber(String wanted, String name) {
        assertThat(SubtitleExport.cues(read(TRACKS), wanted, notes::add))
                .extracting(Track.Cue::text)
                .containsExactly(name);
    }

    @Test
    void whatCannotBeExportedIsRefusedWithItsCause() {
        assertThatThrownBy(() -> SubtitleExport.cues(read(null), null, notes::add))
                .hasMessageContaining("no video or recording");
        assertThatThrownBy(() -> SubtitleExport.cues(read(List.of()), null, notes::add))
                .hasMessageContaining("no speech or subtitles");
        assertThatThrownBy(() -> SubtitleExport.cues(read(TRACKS), "fr", notes::add))
                .hasMessageContainingAll("no track `fr`", "track 2 (es)");
    }

    @Test
    void anUnfinishedTranscriptIsNoted() {
        assertThat(SubtitleExport.gaps(Map.of("speech", "cancelled", "subtitles", "done", "objects", "failed")))
                .singleElement()
                .asString()
                .contains("`speech` is cancelled");
    }

    @Test
    void aReplyNamesTheLanguagesButDoesNotRepeatTheCues() {
        assertThat(ReadReply.write(read(TRACKS), Envelope.plain(false, 2000)))
                .isEqualTo("a.mp4 0:01–0:02 (spoken: en; subtitled: pt-BR, es)\n[0:01] Hi");
        assertThat(ReadReply.write(read(TRACKS), Envelope.plain(true, 2000)))
                .contains("\"spoken_language\":\"en\"", "{\"name\":\"track 2\",\"language\":\"es\"}");
    }
}
