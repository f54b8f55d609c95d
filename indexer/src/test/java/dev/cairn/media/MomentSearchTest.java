package dev.cairn.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.Confidence;
import dev.cairn.api.EvidenceType;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Reply;
import dev.cairn.format.secrets.Secrets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MomentSearchTest {
    private static StandInStudio studio;

    @BeforeAll
    static void analyse(@TempDir Path folder) throws IOException {
        studio = new StandInStudio(folder);
        studio.film(
                "street/day.mp4",
                100,
                "OBJECTS|0|4|white|car|0.99",
                "OBJECTS|4|8|white|car|0.99",
                "OBJECTS|4|8|red|person|0.99",
                "OBJECTS|12|16|white|car|0.97",
                "OBJECTS|40|44|red|car|0.9",
                "OBJECTS|60|64|brown|dog|0.82",
                "OBJECTS|96|120|blue|bus|0.99",
                "SPEECH|41|43|Look at that!");
        studio.film(
                "talk.mp4",
                100,
                "SPEECH|10|14|The deadline has moved to Friday.",
                "SPEECH|20|23|We will replace the message",
                "SPEECH|23|25|broker next spring.",
                "SPEECH|30|42|After a very long introduction that goes on and on about nothing much at all we reach quarterly revenue.",
                "SPEECH|50|52|我们明天讨论数据库迁移",
                "SPEECH|54|56|A configuração mudou",
                "SPEECH|80|83|Kafka never suited us.",
                "TEXT|60|64|Kafka partitions",
                "TEXT|64|68|Kafka  partitions",
                "TEXT|60|68|Consumer lag",
                "TEXT|70|74|OrderService.cancel(order)",
                "TEXT|90|94|password = \"hunter2-Zx81!\"");

        studio.analyse();
    }

    @AfterAll
    static void close() {
        studio.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a red car appears                   | street/day.mp4 | 40 | 44
            white car                           | street/day.mp4 |  0 | 16
            a car that is red                   | street/day.mp4 | 40 | 44
            someone in a red jacket             | street/day.mp4 |  4 |  8
            a man walks past a white van        | street/day.mp4 |  4 |  8
            a person walks in the street        | street/day.mp4 |  4 |  8
            buses                               | street/day.mp4 | 96 | 100
            where she talks about the deadlines | talk.mp4       | 10 | 14
            message broker                      | talk.mp4       | 20 | 25
            the slide that says Kafka           | talk.mp4       | 60 | 68
            where someone mentions Kafka        | talk.mp4       | 80 | 83
            kafka consumer lag                  | talk.mp4       | 60 | 68
            数据库                               | talk.mp4       | 50 | 52
            configuracao                        | talk.mp4       | 54 | 56
            """)
    void findsWhatIsThere(String query, String path, double start, double end) {
        MomentsResult result = studio.find(query);
        assertThat(result.results().get(0))
                .extracting(MomentsResult.Moment::path, MomentsResult.Moment::startS, MomentsResult.Moment::endS)
                .containsExactly(path, start, end);
        assertThat(result.confidence()).isEqualTo(Confidence.HIGH);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a green car",
                "a red bus",
                "an elephant",
                "a person skiing down a mountain",
                "a hot dog",
                "a dog",
                "the deadline for tax returns",
                "\" OR * AND '; DROP TABLE terms --",
                "???"
            })
    void isNotSureOfWhatIsNot(String query) {
        Reply<MomentsResult> found = studio.search(MomentsRequest.of(query));
        assertThat(found.result().confidence()).isNotEqualTo(Confidence.HIGH);
        assertThat(found.notes()).anyMatch(note -> note.contains("does not prove"));
    }

    @Test
    void aMomentCarriesItsEvidenceAndASummary() {
        assertThat(studio.find("red car").results()).singleElement().satisfies(moment -> {
            assertThat(moment.summary()).isEqualTo("a red car; someone speaks");
            assertThat(moment.evidence())
                    .containsExactly(new MomentsResult.Evidence(
                            EvidenceType.OBJECT, "red car", 40, 44, 0.9, "stand-in", "objects"));
        });
    }

    @Test
    void aPhraseDeepInASentenceStartsNearItself() {
        assertThat(studio.find("quarterly revenue").results().get(0).startS()).isBetween(38.0, 40.0);
    }

    @Test
    void filtersNarrowTheSearch() {
        assertThat(starts("car", null, null, 30.0, null, null)).containsExactly(40.0);
        assertThat(starts("car", null, null, 2.0, 3.0, null)).containsExactly(2.0);
        assertThat(starts("car", null, null, null, null, 0.95)).containsExactly(0.0);
        assertThat(starts("kafka", null, EvidenceType.SPEECH, null, null, 0.99)).containsExactly(80.0);
        assertThat(starts("kafka", "street", EvidenceType.TEXT, null, null, null))
                .isEmpty();
        assertThat(starts("red car", "street/*.mp4", null, null, null, null)).containsExactly(40.0);
        assertThat(starts(
                        "red car", studio.root.resolve("street/day.mp4").toUri().toString(), null, null, null, null))
                .containsExactly(40.0);
        assertThatThrownBy(() -> starts("car", null, null, 9.0, 3.0, null))
                .hasMessageContaining("`to_s` before `from_s`");
    }

    private static List<Double> starts(
            String query, String path, EvidenceType type, Double from, Double to, Double confidence) {
        return studio
                .search(new MomentsRequest(query, null, 8, path, type, from, to, confidence, false))
                .result()
                .results()
                .stream()
                .map(MomentsResult.Moment::startS)
                .toList();
    }

    @Test
    void aSecretOnTheScreenIsMaskedBeforeItIsStored() {
        assertThat(studio.find("password").results().get(0).summary())
                .contains(Secrets.MASK)
                .doesNotContain("hunter2");
        assertThat(studio.find("hunter2").results())
                .noneMatch(moment -> moment.path().equals("talk.mp4"));
    }
}
