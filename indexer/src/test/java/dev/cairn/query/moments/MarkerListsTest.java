package dev.cairn.query.moments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Confidence;
import dev.cairn.api.EvidenceType;
import dev.cairn.api.MomentsResult;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarkerListsTest {
    private static MomentsResult.Moment moment(String path, double start, double end, String summary) {
        MomentsResult.Evidence said = new MomentsResult.Evidence(
                EvidenceType.SPEECH, summary, start, end, null, "whisper.cpp", "whisper-tiny");
        return new MomentsResult.Moment(
                Path.of("/films"), path, start, end, 0.5, summary, false, List.of(said), null, null);
    }

    @ParameterizedTest
    @ValueSource(strings = {"=SUM(A1)", "+1", "-2+3", "@cmd", " =1", "\t=1"})
    void formulasStayText(String text) throws IOException {
        String csv = MarkerLists.csv(new MomentsResult(Confidence.HIGH, List.of(moment(text + ".mp4", 1, 2, text))));
        CSVRecord row =
                CSVFormat.RFC4180.parse(new StringReader(csv)).getRecords().get(1);
        assertThat(List.of(row.get(1), row.get(5))).containsExactly("'" + text + ".mp4", "'" + text);
    }

    @Test
    void quotesCommasAndLineBreaksSurviveInCsv() throws IOException {
        String summary = "says \"yes, no\"\nthen 好";
        String csv =
                MarkerLists.csv(new MomentsResult(Confidence.HIGH, List.of(moment("a.mp4", 724.04, 751, summary))));
        assertThat(CSVFormat.RFC4180
                        .parse(new StringReader(csv))
                        .getRecords()
                        .get(1)
                        .toList())
                .containsExactly(
                        "/films", "a.mp4", "724.040", "751.000", "0.500", summary, "speech: " + summary, "false");
    }

    @Test
    void edlLaysMomentsEndToEndWithOneEventEach() {
        MomentsResult result = new MomentsResult(
                Confidence.HIGH,
                List.of(moment("talks/a.mp4", 3724.04, 3751, "one\n002  AX"), moment("b.mov", 0, 0, "two")));
        assertThat(MarkerLists.edl(result, "deadline").lines().filter(line -> line.matches("\\d.*")))
                .containsExactly(
                        "001  AX       B     C        01:02:04:01 01:02:31:00 00:00:00:00 00:00:26:24",
                        "002  AX       B     C        00:00:00:00 00:00:00:01 00:00:26:24 00:00:27:00");
    }
}
