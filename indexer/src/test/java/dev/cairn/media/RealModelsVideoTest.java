package dev.cairn.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.cairn.api.Confidence;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.VideoStatus;
import dev.cairn.media.plan.Stage;
import dev.cairn.media.store.Job;
import dev.cairn.media.store.VideoStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whisper, DETR and Tesseract on real footage and a real voice. Needs ffmpeg, the samples and the models' hub. */
@Tag("wide")
class RealModelsVideoTest {
    private static RealStudio studio;

    @BeforeAll
    static void analyse(@TempDir Path folder) throws Exception {
        studio = new RealStudio(folder, "\"visualModel\": \"off\", \"stableSeconds\": 0, \"batchFrames\": 4");
        Path reading = RealStudio.sample("reading.wav");
        // The reading starts two seconds after the picture, in a stream of its own that starts late.
        studio.ffmpeg("-ss 56 -t 7 -i %s -itsoffset 2 -i %s -c:v libx264 -preset ultrafast -c:a aac street.mkv"
                .formatted(RealStudio.sample("street.avi"), reading));
        studio.ffmpeg("-i %s -an -c copy hello.mp4".formatted(RealStudio.sample("hello.mp4")));
        studio.ffmpeg(
                ("-f lavfi -i aevalsrc='0.3*exp(-6*mod(t,0.4))*sin(2*PI*t*220*pow(2,mod(floor(t/0.4)*5,12)/12))':s=16000:d=11 -i %s"
                                + " -filter_complex concat=v=0:a=1 music.mp3")
                        .formatted(reading));
        studio.ffmpeg("-f lavfi -i anoisesrc=d=40:a=0.05:c=pink:r=16000 hiss.flac");
        studio.enable(System.getenv());
        studio.finish();
        assertThat(studio.library.problems()).isEmpty();
    }

    @AfterAll
    static void close() {
        studio.close();
    }

    @ParameterizedTest
    @CsvSource({"street.mkv, 2.2", "music.mp3, 11.2"})
    void aSentenceIsPlacedWhereItIsSpokenAlsoAfterMusic(String path, double start) {
        MomentsResult found = studio.find("he was not an ill disposed young man", path);
        assertThat(found.confidence()).isEqualTo(Confidence.HIGH);
        assertThat(found.results().get(0).startS()).isBetween(start - 1, start + 1);
        assertThat(studio.record(path).transcript()).singleElement().returns("en", VideoStatus.Spoken::language);
    }

    @Test
    void noWordsAreInventedOverNoise() {
        assertThat(studio.record("hiss.flac").transcript()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "a white van, true",
        "people walking, true",
        "a person in a red jacket, true",
        "a red van, false",
        "a person in yellow, false",
        "a giraffe, false"
    })
    void objectsAreToldApartByTheirColour(String query, boolean there) {
        assertThat(studio.find(query, "street.mkv").confidence() == Confidence.HIGH)
                .as("%s", studio.evidence("street.mkv"))
                .isEqualTo(there);
    }

    @Test
    void textIsFoundFromWhenItIsTyped() {
        assertThat(studio.find("Hello world", null).results().get(0))
                .returns("hello.mp4", MomentsResult.Moment::path)
                .returns(0.0, MomentsResult.Moment::startS);
        assertThat(studio.find("usr", null).results().get(0).startS()).isBetween(4.0, 5.6 + 2);
    }

    @Test
    void killingTheWorkerInEveryStageLosesAndRepeatsNothing() throws Exception {
        Files.copy(studio.root.resolve("street.mkv"), studio.root.resolve("killed.mkv"));
        studio.enable(System.getenv());
        Set<String> spared = new HashSet<>(Set.of("metadata", "speech", "frames", "text", "objects"));
        studio.killWorker();
        CompletableFuture<Void> analysis = CompletableFuture.runAsync(studio::finish);
        await().atMost(Duration.ofMinutes(3)).pollInterval(Duration.ofMillis(2)).until(() -> {
            // Where a stage has several batches, the kill comes after its first checkpoint.
            VideoStore store = studio.library.contents().orElseThrow().store();
            store.read(() -> store
                            .jobs()
                            .of(store.assets().at("killed.mkv").orElseThrow().id())
                            .stream()
                            .filter(job -> job.state() == Job.State.RUNNING
                                    && (job.checkpoint() != null || job.stage().compareTo(Stage.FRAMES) < 0))
                            .filter(job -> spared.contains(job.stage().label()) && studio.killWorker())
                            .toList())
                    .forEach(job -> spared.remove(job.stage().label()));
            return analysis.isDone();
        });
        analysis.join();
        assertThat(spared).isEmpty();
        assertThat(studio.record("killed.mkv").stages().values()).containsOnly("done");
        assertThat(studio.evidence("killed.mkv")).isEqualTo(studio.evidence("street.mkv"));
    }
}
