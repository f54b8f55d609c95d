package dev.cairn.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cairn.api.Confidence;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.MomentsResult.Moment;
import dev.cairn.media.plan.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How frames and objects are ranked and grouped, with frames whose likeness the script sets. */
class SceneSearchTest {
    private StandInStudio studio;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        studio = new StandInStudio(folder);
    }

    @AfterEach
    void close() {
        studio.close();
    }

    private static MomentsRequest like(String example) {
        return new MomentsRequest("", null, 2, null, null, null, null, null, false, example, null);
    }

    @Test
    void aFalseDetectionNeitherOutranksTheRealThingNorIsSure() throws IOException {
        studio.film("monkey.mp4", 40, "OBJECTS|0|40|brown|dog|0.99", "VISUAL|0|40|dog|0.04|1");
        studio.analyse();
        assertThat(studio.find("a dog").confidence()).isEqualTo(Confidence.LOW);

        studio.film("spaniel.mp4", 4, "OBJECTS|0|4|brown|dog|0.91", "VISUAL|0|4|dog|0.08|2");
        studio.film("undetected.mp4", 4, "VISUAL|0|4|dog|0.105|3");
        studio.analyse();

        MomentsResult found = studio.find("a dog");
        assertThat(found.results()).extracting(Moment::path).containsExactlyInAnyOrder("spaniel.mp4", "undetected.mp4");
        assertThat(found.confidence()).isEqualTo(Confidence.HIGH);
    }

    @Test
    void neighbouringFramesMakeOneMoment() throws IOException {
        studio.film(
                "holiday.mp4",
                100,
                IntStream.range(0, 50)
                        .mapToObj(i -> "VISUAL|%d|%d|sunset|%s|%d"
                                .formatted(2 * i, 2 * i + 2, i == 20 || i == 21 ? 0.12 : 0.02 + i % 5 * 0.01, i))
                        .toArray(String[]::new));
        studio.analyse();

        assertThat(studio.find("a sunset").results())
                .extracting(Moment::startS, Moment::endS)
                .containsExactly(tuple(40.0, 44.0));
    }

    @Test
    void aDetectionWithoutFramesDoesNotOutrankACheckedOne() throws IOException {
        studio.film("unseen.mp4", 40, "OBJECTS|0|40|brown|dog|0.99");
        studio.film("spaniel.mp4", 4, "OBJECTS|0|4|brown|dog|0.91", "VISUAL|0|4|dog|0.09|2");
        studio.analyse();

        assertThat(studio.find("a dog").results().get(0).path()).isEqualTo("spaniel.mp4");
    }

    @Test
    void aDetectionIsNotSureWhileItsCheckIsStillToCome() throws IOException {
        studio.film("monkey.mp4", 8, "OBJECTS|0|8|brown|dog|0.99", "VISUAL|0|8|dog|0.04|1");
        studio.library.enable(Map.of());
        studio.scan();
        while (studio.find("a dog").results().isEmpty()) {
            studio.step();
        }

        assertThat(studio.stages("monkey.mp4")).containsEntry("visual", "pending");
        assertThat(studio.find("a dog").confidence()).isEqualTo(Confidence.LOW);
    }

    @Test
    void aSmallObjectIsCheckedOnItsOwn() throws IOException {
        studio.film(
                "square.mp4",
                8,
                "VISUAL|0|8|car|0.02|1",
                "OBJECTS|0|8|white|car|0.99",
                "CROPS|0|8|car|0.1",
                "OBJECTS|0|8|grey|dog|0.99",
                "CROPS|0|8|dog|0.06");
        studio.analyse();

        assertThat(studio.find("a car").confidence()).isEqualTo(Confidence.HIGH);
        assertThat(studio.find("a dog").confidence()).isEqualTo(Confidence.LOW);
    }

    @Test
    void theNearestFrameOfALibraryIsNotSureForThat() throws IOException {
        studio.film(
                "day.mp4",
                100,
                IntStream.range(0, 50)
                        .mapToObj(i -> "VISUAL|%d|%d|sunset|%s|%d".formatted(2 * i, 2 * i + 2, i == 7 ? 0.09 : 0.01, i))
                        .toArray(String[]::new));
        studio.analyse();

        MomentsResult found = studio.find("a sunset");

        assertThat(found.results()).extracting(Moment::startS).containsExactly(14.0);
        assertThat(found.confidence()).isEqualTo(Confidence.LOW);
    }

    @Test
    void aPictureDoesNotProveWhatIsSaidWrittenCountedOrAbsent() throws IOException {
        studio.film("beach.mp4", 4, "VISUAL|0|4|sunset|0.15|1");
        studio.film("street.mp4", 4, "VISUAL|0|4|car|0.11|2", "OBJECTS|0|4|white|car|0.99");
        studio.analyse();

        assertThat(List.of("a sunset", "a man talking at sunset", "a sunset without cars", "a white car"))
                .allMatch(query -> studio.find(query).confidence() == Confidence.HIGH);
        assertThat(List.of(
                        "where she talks about the sunset",
                        "the slide that says sunset",
                        "\"sunset\"",
                        "a sunset without clouds",
                        "three surfers at sunset",
                        "a red car"))
                .allMatch(query -> studio.find(query).confidence() == Confidence.LOW);
    }

    @Test
    void takesOfOneShotShareAPlaceOnThePage() throws IOException {
        for (int take = 10; take < 40; take++) {
            studio.film("take" + take + ".mp4", 4, "VISUAL|0|4|sunset|0.%d|1".formatted(170 - take));
        }
        studio.film("other.mp4", 4, "VISUAL|0|4|sunset|0.11|2");
        studio.analyse();

        List<Moment> found = studio.find("a sunset").results();

        assertThat(found).extracting(Moment::path).containsExactly("take10.mp4", "other.mp4");
        assertThat(found.get(0).takes()).hasSize(29).first().returns("take11.mp4", MomentsResult.Take::path);
        assertThat(found.get(1).takes()).isNull();
    }

    @Test
    void eventsBeforeARunningCameraAreNoTakes() throws IOException {
        studio.film("gate.mp4", 60, "VISUAL|0|4|car|0.12|1", "VISUAL|4|40|car|0.01|1", "VISUAL|40|44|car|0.11|1");
        studio.analyse();

        assertThat(studio.find("a car").results()).extracting(Moment::startS).containsExactly(0.0, 40.0);
    }

    @Test
    void oneLongShotDoesNotHideTheOthers() throws IOException {
        studio.film(
                "long.mp4",
                300,
                IntStream.range(0, 300)
                        .mapToObj(i -> "VISUAL|%d|%d|sunset|0.15|1".formatted(i, i + 1))
                        .toArray(String[]::new));
        studio.film("short.mp4", 4, "VISUAL|0|4|sunset|0.11|2");
        studio.analyse();

        assertThat(studio.find("a sunset").results())
                .extracting(Moment::path, Moment::startS, Moment::endS)
                .containsExactly(tuple("long.mp4", 0.0, 300.0), tuple("short.mp4", 0.0, 4.0));
    }

    @Test
    void anExampleFindsItsShotAlsoIfItsOwnFileIsMissing() throws IOException {
        studio.film("a.mp4", 20, "VISUAL|0|10|dog|0.1|1", "VISUAL|10|20|dog|0.1|2");
        Path unplugged = studio.film("b.mp4", 8, "VISUAL|0|8|dog|0.1|1");
        Files.writeString(studio.root.resolve("still@2x.jpg"), "2");
        Files.writeString(studio.root.resolve("elsewhere.jpg"), "9");
        studio.analyse();
        Files.delete(unplugged);
        studio.scan();

        MomentsResult found = studio.search(like("still@2x.jpg")).result();
        assertThat(found.results()).extracting(Moment::path, Moment::startS).containsExactly(tuple("a.mp4", 10.0));
        assertThat(found.confidence()).isEqualTo(Confidence.HIGH);
        assertThat(studio.search(like("elsewhere.jpg")).result().results()).isEmpty();
        for (String cited : List.of("b.mp4@2.5", "b.mp4 0:00–0:08 (file missing)")) {
            assertThat(studio.search(like(cited)).result().results())
                    .singleElement()
                    .returns("a.mp4", Moment::path)
                    .returns(List.of(new MomentsResult.Take(studio.root, "b.mp4", 0, 8, true)), Moment::takes);
        }
        assertThatThrownBy(() -> studio.search(like("b.mp4@60")))
                .hasMessageContaining("no frame of it is stored for that time");
    }

    @Test
    void withoutTheModelItsSizeIsAnnouncedAndAnExampleIsRefused() throws IOException {
        studio.unavailable.add(Stage.VISUAL);
        studio.film("a.mp4", 4, "VISUAL|0|4|dog|0.1|1");
        studio.library.enable(Map.of());
        studio.scan();
        while (!studio.stages("a.mp4").containsKey("visual")) {
            studio.step();
        }
        assertThat(studio.library.notes()).anyMatch(note -> note.contains("visual (1500 MB)"));

        studio.finish();

        assertThatThrownBy(() -> studio.search(like("a.mp4@1")))
                .hasMessageContainingAll("`like` needs", "video.visualModel");
    }

    @Test
    void framesOfAChangedFileAreReplacedAndALostTableIsBuiltAgain() throws IOException {
        Path film = studio.film("a.mp4", 8, "VISUAL|0|4|dog|0.15|1", "VISUAL|4|8|car|0.15|2");
        studio.film("b.mp4", 4, "VISUAL|0|4|sunset|0.15|3");
        studio.analyse();
        assertThat(studio.find("a dog").results()).extracting(Moment::startS).containsExactly(0.0);

        studio.film("a.mp4", 10, "VISUAL|0|5|car|0.15|2", "VISUAL|5|10|dog|0.15|1");
        studio.touch(film);
        studio.analyse();
        assertThat(studio.find("a dog").results()).extracting(Moment::startS).containsExactly(5.0);

        try (Stream<Path> files = Files.walk(studio.stores().resolve("frames"))) {
            for (Path file : files.filter(
                            path -> Files.isRegularFile(path) && path.toString().endsWith(".lance"))
                    .toList()) {
                Files.writeString(file, "damaged");
            }
        }
        assertThat(studio.find("a dog").results()).extracting(Moment::startS).containsExactly(5.0);
    }
}
