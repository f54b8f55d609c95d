package dev.cairn.media;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.MomentsRequest;
import dev.cairn.api.MomentsResult;
import dev.cairn.api.Problem;
import dev.cairn.api.StatusResult;
import dev.cairn.core.WriteGate;
import dev.cairn.media.plan.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VideoJobsTest {
    private static final String[] TALK = {
        "SPEECH|1|4|first", "SPEECH|12|15|second", "SPEECH|22|25|third", "OBJECTS|0|4|red|car|0.99", "TEXT|10|14|Kafka"
    };

    private StandInStudio studio;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        studio = new StandInStudio(folder);
    }

    @AfterEach
    void close() {
        studio.close();
    }

    @Test
    void aFolderWithoutMediaGetsNoDatabase() throws IOException {
        Files.writeString(studio.root.resolve("Main.java"), "class Main {}");
        studio.scan();
        assertThat(studio.stores()).isEmptyDirectory();
        assertThat(studio.library.notes()).isEmpty();
    }

    @Test
    void filesAreListedAtOnceAndAnalysedOnlyWhenAskedWhichIsRemembered() throws IOException {
        studio.film("talk.MP4", 30, TALK);
        studio.scan();
        assertThat(studio.library.hasWork()).isFalse();
        assertThat(studio.stages("talk.MP4")).isEmpty();
        assertThat(studio.library.notes()).singleElement().asString().contains("0 of 1", "`video`");
        studio.library.enable(Map.of());
        studio.restart("");
        studio.finish();
        assertThat(studio.stages("talk.MP4").values()).hasSize(9).containsOnly("done");
        assertThat(studio.library.counts()).isEqualTo(new StatusResult.FileCounts(1, 0, 0));
    }

    @Test
    void anAudioFileTakesTheAudioBranch() throws IOException {
        studio.film("call.wav", 30, TALK);
        studio.analyse();
        assertThat(studio.stages("call.wav")).containsOnlyKeys("metadata", "speech", "index", "identity");
    }

    @Test
    void aVisualFailureKeepsTheTranscriptAndTheOtherFiles() throws IOException {
        studio.film("bad.mp4", 30, TALK);
        studio.film("good.mp4", 31, TALK);
        studio.duringBatch = task -> {
            if (task.stage() == Stage.FRAMES && task.file().endsWith("bad.mp4")) {
                throw new CairnException(ErrorCode.INTERNAL, "It crashed.");
            }
        };
        studio.analyse();
        assertThat(studio.batches).filteredOn("bad.mp4 frames 0"::equals).hasSize(3);
        assertThat(studio.stages("bad.mp4"))
                .containsEntry("speech", "done")
                .containsEntry("frames", "failed")
                .containsEntry("objects", "failed");
        assertThat(studio.find("second").results())
                .extracting(MomentsResult.Moment::path)
                .containsExactly("bad.mp4", "good.mp4");
        assertThat(studio.stages("good.mp4").values()).containsOnly("done");
        assertThat(studio.library.problems())
                .containsExactly(new Problem("bad.mp4", "The video stage `frames` failed. It crashed."));
        assertThat(studio.library.counts()).isEqualTo(new StatusResult.FileCounts(1, 0, 1));
    }

    @Test
    void aMissingModelDisablesItsOwnStageAndIsAskedForOnce() throws IOException {
        studio.film("a.mp4", 30, TALK);
        studio.film("b.mp4", 31, TALK);
        studio.unavailable.addAll(List.of(Stage.OBJECTS, Stage.VISUAL));
        studio.analyse();
        assertThat(studio.batches).containsOnlyOnce("download objects", "download visual");
        assertThat(studio.stages("b.mp4"))
                .containsEntry("text", "done")
                .containsEntry("objects", "failed")
                .doesNotContainKey("visual");
        assertThat(studio.library.problems()).singleElement().asString().contains("`objects`", "cairn models download");
        assertThat(studio.library.notes()).singleElement().asString().contains("cairn models download");

        studio.unavailable.clear();
        studio.batches.clear();
        studio.analyse();
        assertThat(studio.batches).isNotEmpty().allMatch(batch -> batch.matches(".* (objects|visual|crops) .*"));
        assertThat(studio.library.problems()).isEmpty();
    }

    @Test
    void aModelThatTwoStagesShareIsAskedForOnce() throws IOException {
        studio.film("a.mp4", 30, TALK);
        studio.film("b.mp4", 31, TALK);
        studio.library.enable(Map.of());
        studio.unavailable.add(Stage.VISUAL);
        studio.scan();
        studio.finish();
        long asked = studio.batches.stream().filter("download visual"::equals).count();

        studio.batches.clear();
        studio.analyse();

        assertThat(asked).as("once for each file that had no jobs yet").isBetween(1L, 2L);
        assertThat(studio.batches).containsExactly("download visual");
        studio.batches.clear();
        studio.restart("\"objectSeconds\": 3");
        studio.finish();
        assertThat(studio.batches).isNotEmpty().allMatch(batch -> batch.contains(" objects "));
    }

    @Test
    void aJobCancelledInItsLastBatchIsNotDoneAndGoesOnWhenAskedAgain() throws IOException {
        studio.film("talk.mp4", 30, TALK);
        studio.duringBatch = task -> {
            if (task.from().seconds() == 20) {
                studio.library.cancel();
            }
        };
        studio.analyse();
        studio.restart("");
        assertThat(studio.library.hasWork()).isFalse();
        assertThat(studio.library.isCancelled()).isTrue();
        assertThat(studio.stages("talk.mp4"))
                .containsEntry("speech", "cancelled")
                .containsEntry("objects", "cancelled");

        studio.duringBatch = task -> {};
        studio.analyse();
        assertThat(studio.batches).containsOnlyOnce("talk.mp4 speech 0", "talk.mp4 speech 10");
        assertThat(studio.transcript("talk.mp4")).containsExactly("first", "second", "third");
    }

    @Test
    void failingAtAnyWriteAndRestartingLosesAndRepeatsNoEvidence(@TempDir Path folders) throws IOException {
        boolean failed = true;
        for (int nth = 1; failed; nth++) {
            try (StandInStudio crashing = new StandInStudio(folders.resolve("run" + nth))) {
                crashing.film("talk.mp4", 23, TALK);
                crashing.library.enable(Map.of());
                crashing.scan();
                AtomicInteger left = new AtomicInteger(nth);
                crashing.gate = store -> {
                    if (left.decrementAndGet() <= 0) {
                        throw new IOException("No space left on device");
                    }
                };
                try {
                    crashing.finish();
                    failed = false;
                } catch (CairnException e) {
                    assertThat(e).hasMessageContaining("No space left");
                }
                crashing.gate = WriteGate.OPEN;
                crashing.restart("");
                crashing.finish();
                assertThat(crashing.transcript("talk.mp4")).containsExactly("first", "second", "third");
                assertThat(crashing.find("red car").results())
                        .singleElement()
                        .satisfies(moment -> assertThat(moment.evidence()).hasSize(1));
                assertThat(crashing.find("kafka").results()).hasSize(1);
                assertThat(crashing.stages("talk.mp4").values()).containsOnly("done");
            }
        }
    }

    @Test
    void aChangedModelRerunsItsOwnStageAlone() throws IOException {
        studio.film("talk.mp4", 30, TALK);
        studio.analyse();
        studio.batches.clear();
        studio.restart("\"speechModel\": \"whisper-base\"");
        studio.finish();
        assertThat(studio.batches).containsExactly("talk.mp4 speech 0", "talk.mp4 speech 10", "talk.mp4 speech 20");
        assertThat(studio.transcript("talk.mp4")).containsExactly("first", "second", "third");
    }

    @Test
    void movedSwappedAndTouchedFilesKeepTheirAnalysis() throws IOException {
        Path a = studio.film("a.mp4", 30, "SPEECH|1|2|apples");
        Path b = studio.film("b.mp4", 30, "SPEECH|1|2|grapes");
        studio.analyse();
        studio.batches.clear();
        Path aside =
                Files.move(a, Files.createDirectory(studio.root.resolve("old")).resolve("c.mp4"));
        studio.library.scanned("old", List.of("old/c.mp4"), path -> false);
        assertThat(studio.library.status("a.mp4")).isEmpty();
        Files.move(b, a);
        Files.move(aside, b);
        studio.touch(b);
        studio.analyse();
        assertThat(studio.batches).isEmpty();
        assertThat(studio.transcript("a.mp4")).containsExactly("grapes");
        assertThat(studio.transcript("b.mp4")).containsExactly("apples");
    }

    @Test
    void afterAnyMovesCopiesEditsAndDeletionsEachFileHasItsOwnTranscript() throws IOException {
        Random random = new Random(7);
        studio.analyse();
        for (int round = 0; round < 40; round++) {
            for (int change = 0; change < 3; change++) {
                Path from = studio.root.resolve(random.nextInt(5) + ".wav");
                Path to = studio.root.resolve(random.nextInt(5) + ".wav");
                switch (Files.exists(from) ? random.nextInt(4) : 0) {
                    case 0 ->
                        studio.film(from.getFileName().toString(), 5, "SPEECH|1|2|take " + random.nextInt(100, 1000));
                    case 1 -> Files.move(from, to, StandardCopyOption.REPLACE_EXISTING);
                    case 2 ->
                        Files.copy(from, to, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.COPY_ATTRIBUTES);
                    default -> Files.delete(from);
                }
                studio.pass(Duration.ofSeconds(1));
            }
            studio.scan();
            studio.finish();
            for (String name : studio.root.toFile().list()) {
                assertThat(Files.readString(studio.root.resolve(name)))
                        .as("round %d", round)
                        .endsWith("|" + studio.transcript(name).get(0));
            }
        }
    }

    @Test
    void twoCopiesAreTwoAssets() throws IOException {
        Path original = studio.film("a.mp4", 30, TALK);
        studio.analyse();
        Files.copy(original, studio.root.resolve("b.mp4"), StandardCopyOption.COPY_ATTRIBUTES);
        studio.library.scanned("b.mp4", List.of("b.mp4"), path -> false);
        studio.finish();
        assertThat(studio.find("third").results())
                .extracting(MomentsResult.Moment::path)
                .containsExactly("a.mp4", "b.mp4");
    }

    @Test
    void anEditThatThePartialFingerprintMissesIsFoundByTheFullHash() throws IOException {
        String before = "x".repeat(50_000);
        String after = "x".repeat(900_000);
        studio.film("a.mp4", 5, before, "SPEECH|1|2|apples", after);
        studio.analyse();
        studio.film("a.mp4", 5, before, "SPEECH|1|2|grapes", after);
        studio.scan();
        assertThat(studio.stages("a.mp4")).containsEntry("speech", "done").containsEntry("identity", "pending");
        studio.finish();
        assertThat(studio.transcript("a.mp4")).containsExactly("grapes");
    }

    @Test
    void aLostMountKeepsItsHistoryAndNothingIsAnalysedAgain() throws IOException {
        studio.film("talk.mp4", 30, TALK);
        studio.analyse();
        studio.batches.clear();
        Path away = Files.move(studio.root, studio.root.resolveSibling("away"));
        studio.library.scanned("", List.of(), path -> false);
        assertThat(studio.find("second").results()).singleElement().returns(true, MomentsResult.Moment::missing);
        assertThat(studio.library.notes()).singleElement().asString().contains("missing");
        Files.move(away, studio.root);
        studio.scan();
        assertThat(studio.library.hasWork()).isFalse();
        assertThat(studio.find("second").results()).singleElement().returns(false, MomentsResult.Moment::missing);
        assertThat(studio.batches).isEmpty();
    }

    @Test
    void aDriveThatGoesInTheMiddleOfABatchFailsNothing() throws IOException {
        Path file = studio.film("talk.mp4", 30, TALK);
        Path away = studio.root.resolveSibling("away.mp4");
        studio.duringBatch = task -> {
            if (task.from().seconds() == 10 && file.toFile().renameTo(away.toFile())) {
                throw new CairnException(ErrorCode.UNREADABLE_FILE, "Input/output error");
            }
        };
        studio.analyse();
        assertThat(studio.library.status("talk.mp4").orElseThrow().missing()).isTrue();
        studio.duringBatch = task -> {};
        Files.move(away, file);
        studio.scan();
        studio.finish();
        assertThat(studio.transcript("talk.mp4")).containsExactly("first", "second", "third");
    }

    @Test
    void oldTimesAreNeverCitedForNewContent() throws IOException {
        studio.film("talk.mp4", 30, TALK);
        studio.analyse();
        studio.film("talk.mp4", 30, "SPEECH|28|29|second");
        assertThat(studio.find("second").results()).isEmpty();
        studio.scan();
        assertThat(studio.search(MomentsRequest.of("second")).notes())
                .anyMatch(note -> note.contains("not fully analysed yet: 1 of 1"));
        studio.finish();
        assertThat(studio.find("second").results()).singleElement().returns(28.0, MomentsResult.Moment::startS);
    }

    @Test
    void aLinkOutOfTheFolderIsNotRead() throws IOException {
        Path outside = Files.move(studio.film("talk.mp4", 30, TALK), studio.root.resolveSibling("outside.mp4"));
        Files.createSymbolicLink(studio.root.resolve("talk.mp4"), outside);
        studio.analyse();
        assertThat(studio.library.status("talk.mp4")).isEmpty();
    }
}
