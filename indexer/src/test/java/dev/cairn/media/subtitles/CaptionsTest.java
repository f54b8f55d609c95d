package dev.cairn.media.subtitles;

import static dev.cairn.media.subtitles.SubtitleFileTest.clock;
import static dev.cairn.media.subtitles.SubtitleFileTest.evidence;
import static dev.cairn.media.subtitles.SubtitleFileTest.read;
import static dev.cairn.media.subtitles.SubtitleFileTest.srt;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.MoreTries;
import dev.cairn.media.plan.Observation;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.junit.jupiter.api.Test;

class CaptionsTest {
    private static List<String> said(String... cues) {
        return read(srt(List.of(cues))).stream()
                .map(cue -> cue.substring(cue.indexOf(' ') + 1))
                .toList();
    }

    @Test
    void automaticCaptionsGiveEachLineOnceWhenItIsSaid() {
        assertThat(read("""
                WEBVTT

                00:00:00.000 --> 00:00:01.990 align:start position:0%
                \s
                welcome<00:00:00.500><c> back</c>

                00:00:01.990 --> 00:00:02.000 align:start position:0%
                welcome back
                \s

                00:00:02.000 --> 00:00:03.990 align:start position:0%
                welcome back
                no<00:00:02.500><c> no</c>

                00:00:03.990 --> 00:00:04.000
                no no

                00:00:04.000 --> 00:00:05.000
                no no
                no no

                00:00:09.990 --> 00:00:10.000
                no no

                00:00:10.000 --> 00:00:12.000
                no no
                goodbye
                """))
                .containsExactly("0.0-1.99 welcome back", "2.0-3.99 no no", "4.0-5.0 no no", "10.0-12.0 goodbye");
    }

    @Test
    void liveCaptionsThatGrowWordByWordAreJoined() {
        StringBuilder file = new StringBuilder();
        List<String> screens = List.of(
                "good", "good evening", "good evening all", "good evening all\nhere", "good evening all\nhere it is");
        for (int i = 0; i < screens.size(); i++) {
            file.append("%s --> %s\n%s\n\n".formatted(clock(500 * i), clock(500 * i + 500), screens.get(i)));
        }
        assertThat(read(file.toString())).containsExactly("0.0-1.5 good evening all", "1.5-2.5 here it is");
    }

    @Test
    void whatPeopleRepeatIsKept() {
        assertThat(said("No.", "No.", "No.", "No.\nI won't.", "Fine."))
                .containsExactly("No.", "No.", "No.", "No. I won't.", "Fine.");
    }

    @AddLifecycleHook(MoreTries.class)
    @Property(tries = 300, seed = "19")
    void linesRolledThroughAScreenOfAnyHeightComeOutOnce(@ForAll long seed) {
        Random random = new Random(seed);
        int height = 2 + random.nextInt(3);
        boolean holds = random.nextBoolean();
        String lineEnd = holds && height == 2 && random.nextBoolean() ? " " : "\n";
        List<String> lines = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        StringBuilder file = new StringBuilder("WEBVTT\n\n");
        int time = 0;
        for (int line = 3 + random.nextInt(20); line > 0; line--) {
            lines.add("so ".repeat(random.nextInt(3)) + line + " so".repeat(1 + random.nextInt(3)));
            int end = time + 1000 + random.nextInt(3000);
            List<String> screen = lines.subList(Math.max(0, lines.size() - height), lines.size());
            file.append("%s --> %s\n%s\n\n".formatted(clock(time), clock(end), String.join(lineEnd, screen)));
            expected.add(time / 1000.0 + "-" + end / 1000.0 + " " + lines.get(lines.size() - 1));
            if (holds) {
                List<String> kept = lines.subList(Math.max(0, lines.size() - height + 1), lines.size());
                file.append("%s --> %s\n%s\n\n".formatted(clock(end), clock(end + 10), String.join(lineEnd, kept)));
            }
            time = end + (holds ? 10 : 0);
        }
        assertThat(read(file.toString())).as("%s", file).isEqualTo(expected);
    }

    @Test
    void aMeetingsTranscriptNamesItsSpeakers() {
        assertThat(said("Ana da Silva: Hello.", "Speaker 2: Hi.", "Ana da Silva: Note: it is late.", "Note: bring tea"))
                .containsExactly(
                        "Ana da Silva|Hello.", "Speaker 2|Hi.", "Ana da Silva|Note: it is late.", "Note: bring tea");
    }

    @Test
    void captionsForTheDeafNameThoseWhoTakeTurns() {
        List<String> cues = new ArrayList<>(List.of(
                "- ANA: Who is it?\n- Me.", "BOB (V.O.):\nOpen up.", "ANA: Why?", "BOB: Rain.", "HTTP: a protocol"));
        cues.addAll(List.of("a", "b", "c", "d", "e", "f"));
        assertThat(said(cues.toArray(String[]::new)))
                .startsWith("ANA|Who is it?", "- Me.", "BOB|Open up.", "ANA|Why?", "BOB|Rain.", "HTTP: a protocol");
        assertThat(said(">> Ana: Hello.", "[SPEAKER_01]: Hi.", "[Music]", "a", "b"))
                .startsWith("Ana|Hello.", "SPEAKER_01|Hi.", "[Music]");
    }

    @Test
    void whatOnlyLooksLikeANameStaysInTheText() {
        for (List<String> cues : List.of(
                List.of("HTTP: a protocol", "DNS: names", "TCP: streams"),
                List.of("Step 1: open it", "WARNING: hot", "Step 2: wait", "WARNING: hot"),
                List.of("Listen: it works", "one", "two", "Listen: it fails", "three"),
                List.of("He said: no", "At 10:30 we left", "He said: no"))) {
            assertThat(evidence(srt(cues))).extracting(Observation::value).isEqualTo(cues);
        }
    }

    @Test
    void aLabelThatMarksASecretIsNoName() {
        assertThat(said("Ana: Here it is.", "Password: zqleak4Pd6Sk1Bv8", "Ana: Done."))
                .containsExactly("Ana|Here it is.", "Password: zqleak4Pd6Sk1Bv8", "Ana|Done.");
    }
}
