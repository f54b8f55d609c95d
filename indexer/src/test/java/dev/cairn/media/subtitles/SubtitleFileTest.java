package dev.cairn.media.subtitles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.MoreTries;
import dev.cairn.api.CairnException;
import dev.cairn.media.plan.Observation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SubtitleFileTest {
    private static final String SRT = """
            1
            00:00:01,000 --> 00:00:02,500 X1:10 X2:20
            <I>It&#39;s</I> <font color="red">late</font>,

            {\\an8}my friend
            2
            0:00:03.25 --> 0:00:04
            42
            """;
    private static final String VTT = """
            WEBVTT - a title
            Kind: captions

            STYLE
            ::cue { color: red }

            greeting
            00:01.000 --> 00:02.500 align:start
            <v.loud Ana &amp; Rui>It&#x27;s <c.red>late</c>,<br>my<00:02.000> friend</v>

            NOTE not said
            nor this

            answer
            00:03.250 --> 00:04.000
            <v Bob>42
            """;
    private static final String ASS = """
            [Script Info]
            ScriptType: v4.00+

            [V4+ Styles]
            Format: Name, Fontname
            Style: Default,Arial

            [Events]
            Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
            Dialogue: 0,0:00:03.25,0:00:04.00,Default,Bob,0,0,0,,42{check this}
            Comment: 0,0:00:00.00,0:00:01.00,Default,,0,0,0,,not shown
            Dialogue: 0,0:00:00.00,0:00:01.00,Default,,0,0,0,,{\\p1}m 0 0 l 9 9{\\p0}
            Dialogue: 0,0:00:01.00,0:00:02.50,Default,Ana & Rui,0,0,0,,{\\i1}It's{\\i0} late,\\Nmy\\hfriend
            Dialogue: 1,0:00:01.00,0:00:02.50,Default,Ana & Rui,0,0,0,,{\\blur3}It's late,\\Nmy friend
            """;

    /** Each cue as "start-end speaker|text". */
    static List<String> read(String file) {
        return evidence(file).stream()
                .map(cue -> "%s-%s %s%s"
                        .formatted(
                                cue.start(),
                                cue.end(),
                                cue.detail().speaker() == null
                                        ? ""
                                        : cue.detail().speaker() + "|",
                                cue.value()))
                .toList();
    }

    static List<Observation> evidence(String file) {
        return Captions.evidence(SubtitleFile.parse(file).captions(), null);
    }

    /** One cue every two seconds. */
    static String srt(List<String> cues) {
        StringBuilder file = new StringBuilder();
        for (int i = 0; i < cues.size(); i++) {
            file.append("%d\n%s --> %s\n%s\n\n".formatted(i + 1, clock(2000 * i), clock(2000 * i + 2000), cues.get(i)));
        }
        return file.toString();
    }

    static String clock(int millis) {
        return String.format(
                Locale.ROOT,
                "%02d:%02d:%02d.%03d",
                millis / 3_600_000,
                millis / 60_000 % 60,
                millis / 1000 % 60,
                millis % 1000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void eachFormatReadsAlikeWithAnyLineEnd(String end) {
        assertThat(read(SRT.replace("\n", end))).containsExactly("1.0-2.5 It's late, my friend", "3.25-4.0 42");
        for (String named : List.of(VTT, ASS)) {
            assertThat(read(named.replace("\n", end)))
                    .containsExactly("1.0-2.5 Ana & Rui|It's late, my friend", "3.25-4.0 Bob|42");
        }
    }

    @Test
    void ssaNamesItsFieldsInItsOwnOrder() {
        assertThat(read("""
                [Events]
                Format: Marked, Actor, Start, End, Text
                Dialogue: Marked=0,NTP,0:00:01.00,0:00:02.00,One, two
                Dialogue: Marked=0,Ana,0:00:02.00,0:00:03.00,a &amp; <b>
                """)).containsExactly("1.0-2.0 One, two", "2.0-3.0 Ana|a &amp; <b>");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "caf&eacute; &quot;&#8364;5&quot;&nbsp;&lrm;ok | café \"€5\" ok",
                "&lt;b&gt; is &amp;lt;b&amp;gt; | <b> is &lt;b&gt;",
                "List<String> if a <b and c> d | List<String> if a <b and c> d",
                "R&D at ?a=1&copy=2 &nosuch; $1 | R&D at ?a=1&copy=2 &nosuch; $1",
                "{x} goes --> there <3 | {x} goes --> there <3",
                "<ruby>漢<rt>kan</rt>字<rt>ji</rt></ruby> | 漢字"
            })
    void entitiesAreDecodedOnceAndOnlyMarkupIsRemoved(String written, String shown) {
        assertThat(read(srt(List.of(written)))).containsExactly("0.0-2.0 " + shown);
    }

    @Test
    void twoVoicesInOneCueAreKeptApart() {
        assertThat(read(srt(List.of("<v Ana>Ready?</v> <v Bob>Yes,\nnow."))))
                .containsExactly("0.0-2.0 Ana|Ready?", "0.0-2.0 Bob|Yes, now.");
    }

    @Test
    void aMalformedCueCostsNoOtherAndIsNamed() {
        String file =
                "WEBVTT\n\n00:01.000 --> 00:02.000\nOne\n\n00:0x.000 --> 00:04.000\nTwo\n\n00:05.000 --> 00:06.000\nThree";
        assertThat(read(file)).containsExactly("1.0-2.0 One", "5.0-6.0 Three");
        assertThat(SubtitleFile.parse(file).firstMalformed()).isEqualTo(6);
        assertThat(SubtitleFile.parse(ASS + "Dialogue: 0,soon").firstMalformed())
                .isEqualTo(15);
        assertThat(read("WEBVTT\n")).isEmpty();
        assertThatThrownBy(() -> read("no cues here")).hasMessageContaining("not SRT, WebVTT, ASS or SSA");
    }

    @AddLifecycleHook(MoreTries.class)
    @Property(tries = 300, seed = "19")
    void whatIsWrittenInAnyFormatIsReadBack(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> words = List.of("São", "7", "NOTE", "a,b", "x<y", "R&D", "日本語", "-->", "[Events]", "it's", "1:2");
        StringBuilder vtt = new StringBuilder("WEBVTT\n\n");
        StringBuilder srt = new StringBuilder();
        StringBuilder ass = new StringBuilder("[Events]\n");
        List<String> expected = new ArrayList<>();
        int start = 0;
        for (int cue = random.nextInt(8); cue >= 0; cue--) {
            start += 4000 + 10 * random.nextInt(200_000);
            int end = start + 500 + 10 * random.nextInt(200);
            List<String> lines = random.ints(1 + random.nextInt(3), 0, words.size())
                    .mapToObj(word -> words.get(word) + " so")
                    .toList();
            String text = String.join("\n", lines);
            String times = clock(start) + " --> " + clock(end) + "\n";
            vtt.append(random.nextBoolean() ? "id\n" : "")
                    .append(times)
                    .append(text.replace("&", "&amp;").replace("<", "&lt;"))
                    .append("\n\n");
            srt.append(cue + "\n" + times.replace('.', ',') + text + "\n".repeat(1 + random.nextInt(3)));
            ass.append(
                    "Dialogue: 0,%s,%s,,,0,0,0,,%s\n".formatted(clock(start), clock(end), String.join("\\N", lines)));
            expected.add(start / 1000.0 + "-" + end / 1000.0 + " " + String.join(" ", lines));
        }
        for (StringBuilder file : List.of(vtt, srt, ass)) {
            assertThat(read(file.toString())).as("%s", file).isEqualTo(expected);
        }
    }

    @AddLifecycleHook(MoreTries.class)
    @Property(tries = 1000, seed = "19")
    void aMangledFileGivesCleanCuesOrANamedCause(@ForAll long seed) {
        Random random = new Random(seed);
        String whole = List.of(SRT, VTT, ASS).get(random.nextInt(3));
        StringBuilder file = new StringBuilder(whole);
        for (int edit = random.nextInt(12); edit >= 0 && !file.isEmpty(); edit--) {
            int at = random.nextInt(file.length());
            int from = random.nextInt(whole.length());
            file.replace(
                    at,
                    at + random.nextInt(20),
                    whole.substring(from, Math.min(whole.length(), from + random.nextInt(60))));
        }
        try {
            assertThat(evidence(file.toString())).allSatisfy(cue -> {
                assertThat(cue.value()).isNotBlank().doesNotContain("\n");
                assertThat(cue.start()).isNotNegative().isFinite();
            });
        } catch (CairnException refused) {
            assertThat(refused).hasMessageContaining("not SRT");
        }
    }
}
