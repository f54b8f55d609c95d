package dev.cairn.server.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.Confidence;
import dev.cairn.api.FileRef;
import dev.cairn.api.Footage;
import dev.cairn.api.FrameRate;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Timecode;
import dev.cairn.core.Json;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.InputSource;

/** The step `exports` has OpenTimelineIO read what real footage gives. */
class ExportsTest {
    private static final Footage.Sound STEREO = new Footage.Sound(1, 2, 48_000);

    private final List<MomentsResult.Moment> moments = new ArrayList<>();
    private final Map<FileRef, Footage> footage = new HashMap<>();
    private Confidence confidence = Confidence.HIGH;
    private String said = "the deadline";
    private boolean missing;
    private double handles;
    private FrameRate rate;

    @Test
    void anEdlHasTheSourcesTimecodeRateAndFile() {
        add("A001C003_0412.mov", film("29.97", "10:00:00;00", STEREO), 60.06, 62.062);
        assertThat(write(TimelineFormat.EDL).lines())
                .containsSubsequence(
                        "FCM: DROP FRAME",
                        "001  A001C003 AA/V  C        10:01:00;02 10:01:02;02 00:00:00;00 00:00:02;00",
                        "* FROM CLIP NAME: A001C003_0412.mov",
                        "* SOURCE FILE: /films/A001C003_0412.mov",
                        "* LOC: 00:00:00:00 GREEN   the deadline | speech: the deadline");
    }

    @Test
    void handlesStopAtTheEndsOfTheFileAndTheMarkerStaysOnTheMoment() {
        handles = 2;
        add("a.mov", film("25", "01:00:00:00", null), 1, 3);
        add("a.mov", film("25", "01:00:00:00", null), 118, 119);
        assertThat(events())
                .containsExactly(
                        "001  A        V     C        01:00:00:00 01:00:05:00 00:00:00:00 00:00:05:00",
                        "002  A        V     C        01:01:56:00 01:02:00:00 00:00:05:00 00:00:09:00");
        assertThat(write(TimelineFormat.EDL)).contains("LOC: 00:00:01:00", "LOC: 00:00:07:00");
    }

    @Test
    void timecodeStartsAgainAfterMidnightButNoEventEndsBeforeItBegins() {
        add("a.mov", film("25", "23:59:50:00", null), 9, 12);
        add("a.mov", film("25", "23:59:50:00", null), 20, 21);
        assertThat(events())
                .satisfiesExactly(
                        across -> assertThat(across).contains("23:59:59:00 24:00:02:00"),
                        after -> assertThat(after).contains("00:00:10:00 00:00:11:00"));
    }

    @Test
    void anEdlSaysWhereTheCountingChanges() {
        add("a.mov", film("29.97", "10:00:00;00", null), 0, 1);
        add("b.mov", film("29.97", "10:00:00:00", null), 0, 1);
        assertThat(write(TimelineFormat.EDL).lines().filter(line -> line.matches("FCM.*|\\d.*")))
                .extracting(line -> line.startsWith("FCM") ? line : line.substring(29, 40))
                .containsExactly("FCM: DROP FRAME", "10:00:00;00", "FCM: NON-DROP FRAME", "10:00:00:00");
    }

    @Test
    void reelsAreShortDistinctAndNeverReserved() {
        List.of("interview one.mov", "interview two.mov", "bl.mov", "東京.mov", "day2/interview one.mov")
                .forEach(name -> add(name, film("25", "00:00:00:00", null), 0, 1));
        add("tagged.mov", new Footage(9, null, STEREO, null, "Card 7 of day 2", false), 0, 1);
        assertThat(events())
                .extracting(event -> event.split(" +", -1)[1])
                .containsExactly("INTERVIE", "INTERV_2", "BL_2", "REEL", "INTERV_3", "Card_7_of_day_2");
    }

    @Test
    void anEdlOfMixedRatesNeedsOneToBeChosen() {
        add("a.mov", film("25", "10:00:00:00", null), 1.2, 2.2);
        add("b.mov", film("50", "11:00:00:00", null), 1.2, 2.2);
        assertThatThrownBy(this::events).hasMessageContainingAll("25", "50", "--fps", "otio");
        rate = FrameRate.whole(25);
        assertThat(events().get(1)).endsWith("11:00:01:05 11:00:02:05 00:00:01:00 00:00:02:00");
        assertThat(write(TimelineFormat.EDL)).containsOnlyOnce("CONVERTED FROM 50 FPS");
    }

    @Test
    void otherFormatsKeepEachClipsOwnRate() throws XPathExpressionException {
        add("a.mov", film("25", "10:00:00:00", null), 2, 4);
        add("b.mov", film("23.976", "01:00:00:00", null), 10.01, 12.012);
        JsonNode range = Json.read(write(TimelineFormat.OTIO), JsonNode.class)
                .at("/tracks/children/0/children/1/source_range/start_time");
        assertThat(List.of(range.get("value").asDouble(), range.get("rate").asDouble()))
                .containsExactly(86_640.0, 24_000.0 / 1001);
        assertThat(xml(TimelineFormat.FCPXML, "concat(//asset-clip[conform-rate]/@start, ' ', //sequence/@duration)"))
                .isEqualTo("86726640/24000s 100/25s");
        assertThat(xml(TimelineFormat.XMEML, "concat(//clipitem[2]/in, ' ', //clipitem[2]/file/timecode/frame)"))
                .isEqualTo("250 86400");
    }

    @Test
    void aRateThatAFormatCannotHoldIsNamed() {
        add("a.mov", film("120", "00:00:00:00", null), 0, 1);
        assertThatThrownBy(this::events).hasMessageContainingAll("120", "--fps");
        rate = FrameRate.parse("12.5");
        assertThatThrownBy(() -> write(TimelineFormat.XMEML)).hasMessageContainingAll("12.5", "--fps");
    }

    @ParameterizedTest
    @EnumSource
    void weakMatchesAndMissingFilesAreMarked(TimelineFormat format) {
        add("a.mov", film("25", "10:00:00:00", STEREO), 1, 2);
        assertThat(write(format)).contains("speech: the deadline").doesNotContain("WEAK", "MISSING", "UNKNOWN");
        confidence = Confidence.LOW;
        assertThat(write(format)).contains("WEAK MATCH").doesNotContain("MISSING");
        missing = true;
        add("b.wav", new Footage(9, null, STEREO, null, null, true), 1, 2);
        assertThat(write(format)).contains("FILE MISSING, TIMECODE UNKNOWN", "/films/b.wav");
    }

    @ParameterizedTest
    @EnumSource
    void noMomentMakesAnEmptyTimeline(TimelineFormat format) {
        assertThat(write(format)).contains("Title").doesNotContain("/films");
    }

    @Test
    void textStaysText() throws XPathExpressionException {
        said = "\"R&D\" <b> 好🎬\0\n002  AX";
        add("R&D's \"cut\" <1> #2 100%.mov", film("25", "10:00:00:00", null), 1, 2);
        String url = "/films/R&D's%20%22cut%22%20%3C1%3E%20%232%20100%25.mov";
        assertThat(events()).hasSize(1);
        assertThat(xml(TimelineFormat.FCPXML, "concat(//asset/@src, //marker/@value)"))
                .isEqualTo("file://" + url + "\"R&D\" <b> 好🎬 002  AX");
        assertThat(xml(TimelineFormat.XMEML, "concat(//pathurl, //marker/name)"))
                .isEqualTo("file://localhost" + url + "\"R&D\" <b> 好🎬 002  AX");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=SUM(A1)", "+1", "-2+3", "@cmd", " =1", "\t=1"})
    void formulasStayText(String text) throws IOException {
        said = text;
        add(text + ".mp4", film("25", "00:00:00:00", null), 1, 2);
        assertThat(List.of(csvRow().get(1), csvRow().get(5))).containsExactly("'" + text + ".mp4", "'" + text);
    }

    @Test
    void csvKeepsQuotesCommasAndLineBreaksAndMarksWhatIsDoubtful() throws IOException {
        said = "says \"yes, no\"\nthen 好";
        confidence = Confidence.LOW;
        missing = true;
        add("a.mp4", film("25", "00:00:00:00", null), 24.04, 51);
        assertThat(csvRow())
                .containsExactly(
                        "/films", "a.mp4", "24.040", "51.000", "0.500", said, "speech: " + said, "true", "low");
    }

    private static Footage film(String fps, String timecode, Footage.Sound sound) {
        FrameRate own = FrameRate.parse(fps);
        return new Footage(
                120,
                new Footage.Picture(1920, 1080, own, 0, 120),
                sound,
                Timecode.parse(timecode, own).orElseThrow(),
                null,
                false);
    }

    private void add(String path, Footage facts, double start, double end) {
        Map<String, Object> moment = new HashMap<>(Map.of("root", "/films", "path", path, "score", 0.5));
        moment.putAll(Map.of("start_s", start, "end_s", end, "summary", said, "missing", missing));
        moment.put("evidence", List.of(Map.of("type", "speech", "value", said)));
        moments.add(Json.MAPPER.convertValue(moment, MomentsResult.Moment.class));
        footage.put(new FileRef(Path.of("/films"), path), facts);
    }

    private String write(TimelineFormat format) {
        return format.write(new Stringout(
                new MomentsResult(confidence, moments), footage, new Stringout.Options("Title", handles, rate)));
    }

    private List<String> events() {
        return write(TimelineFormat.EDL)
                .lines()
                .filter(line -> line.matches("\\d.*"))
                .toList();
    }

    private String xml(TimelineFormat format, String path) throws XPathExpressionException {
        return XPathFactory.newDefaultInstance()
                .newXPath()
                .evaluate(path, new InputSource(new StringReader(write(format))));
    }

    private List<String> csvRow() throws IOException {
        String csv = Csv.write(new MomentsResult(confidence, moments));
        return CSVFormat.RFC4180
                .parse(new StringReader(csv))
                .getRecords()
                .get(1)
                .toList();
    }
}
