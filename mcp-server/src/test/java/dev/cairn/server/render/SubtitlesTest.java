package dev.cairn.server.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Track;
import dev.cairn.media.subtitles.Captions;
import dev.cairn.media.subtitles.SubtitleFile;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SubtitlesTest {
    private static final List<Track.Cue> CUES =
            List.of(new Track.Cue(1.5, 3, "Ana & <Rui>", "a < b & c"), new Track.Cue(3723.004, 3723.004, null, "Bye"));

    @Test
    void srtNumbersItsCuesAndVttNamesItsVoices() {
        assertThat(Subtitles.srt(CUES)).isEqualTo("""
                1
                00:00:01,500 --> 00:00:03,000
                Ana & <\u2060Rui>: a < b & c

                2
                01:02:03,004 --> 01:02:03,005
                Bye

                """);
        assertThat(Subtitles.vtt(CUES)).isEqualTo("""
                WEBVTT

                00:00:01.500 --> 00:00:03.000
                <v Ana &amp; &lt;Rui&gt;>a &lt; b &amp; c

                01:02:03.004 --> 01:02:03.005
                Bye

                """);
    }

    @Property(tries = 500, seed = "19")
    void textThatLooksLikeMarkupIsReadBackAsItWas(@ForAll long seed) {
        List<String> pieces = List.of(
                "<i>",
                "</b>",
                "<v Bob>",
                "&amp;",
                "&#39;",
                "{\\an8}",
                "\\N",
                "<",
                ">",
                "&",
                "é",
                "7",
                "NOTE",
                "00:00:05,000 --> 00:00:06,000",
                "<00:01.000>",
                "a b");
        Random random = new Random(seed);
        String text = random.ints(1 + random.nextInt(4), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(Collectors.joining());
        List<Track.Cue> cues = List.of(new Track.Cue(1, 2, null, text), new Track.Cue(8, 9, null, "Bye"));

        for (String file : List.of(Subtitles.srt(cues), Subtitles.vtt(cues))) {
            assertThat(Captions.evidence(SubtitleFile.parse(file).captions(), null))
                    .map(read -> new Track.Cue(
                            read.start(), read.end(), read.detail().speaker(), read.value()))
                    .as(file)
                    .isEqualTo(cues);
        }
    }
}
