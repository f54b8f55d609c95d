package dev.cairn.media;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.MomentsResult;
import dev.cairn.core.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What has been analysed once is not analysed again, in another folder or by a newer build. */
class KeptAnalysisTest {
    private static final String[] SCRIPT = {
        "SPEECH|1|3|the ferry leaves", "SPEECH|21|23|the harbour closes", "OBJECTS|12|14|white|boat|0.9"
    };

    private StandInStudio studio;

    @BeforeEach
    void film(@TempDir Path folder) throws IOException {
        studio = new StandInStudio(folder);
        studio.film("day1/a.mp4", 30, SCRIPT);
    }

    @AfterEach
    void close() {
        studio.close();
    }

    @Test
    void aFolderUnderAnotherNameHasItsEvidenceWithNoBatchRun() throws IOException {
        studio.analyse();
        try (StandInStudio moved = studio.movedTo("films 1")) {
            moved.analyse();

            assertThat(moved.batches).isEmpty();
            assertThat(moved.stages("day1/a.mp4")).isEqualTo(studio.stages("day1/a.mp4"));
            assertThat(moved.transcript("day1/a.mp4")).containsExactly("the ferry leaves", "the harbour closes");
            assertThat(moved.find("white boat").results())
                    .extracting(MomentsResult.Moment::startS)
                    .containsExactly(12.0);
        }
        assertThat(studio.transcript("day1/a.mp4")).hasSize(2);
    }

    @Test
    void anAnalysisThatWasCutShortGoesOnFromItsCheckpoint() throws IOException {
        studio.library.enable(Map.of());
        studio.scan();
        while (!studio.batches.contains("a.mp4 speech 0")) {
            studio.step();
        }
        try (StandInStudio moved = studio.movedTo("films 1")) {
            moved.analyse();

            assertThat(moved.batches).startsWith("a.mp4 speech 10");
            assertThat(moved.transcript("day1/a.mp4")).containsExactly("the ferry leaves", "the harbour closes");
        }
    }

    @Test
    void onlyTheStagesWhoseSettingsDifferRunAgain() throws IOException {
        studio.analyse();
        try (StandInStudio moved = studio.movedTo("films 1")) {
            moved.restart("\"language\": \"pt\"");
            moved.analyse();

            assertThat(moved.batches).isNotEmpty().allMatch(batch -> batch.contains("speech"));
        }
    }

    @Test
    void aFileThatOnlyLooksTheSameIsAnalysed() throws IOException {
        // The edit lies between the parts that a fingerprint reads.
        String before = "x".repeat(60_000);
        String after = "x".repeat(1_000_000);
        studio.film("day1/a.mp4", 5, before, "SPEECH|1|3|old words", after);
        studio.analyse();
        try (StandInStudio moved = studio.movedTo("films 1")) {
            moved.pass(Duration.ofMinutes(1));
            moved.film("day1/a.mp4", 5, before, "SPEECH|1|3|new words", after);
            moved.analyse();

            assertThat(moved.transcript("day1/a.mp4")).containsExactly("new words");
        }
    }

    @Test
    void aDamagedLibraryOfAnotherFolderCostsOnlyTheAnalysis() throws IOException {
        studio.analyse();
        studio.close();
        Files.writeString(studio.stores().resolve(VideoLibrary.DATABASE), "no database ".repeat(100));
        try (StandInStudio moved = studio.movedTo("films 1")) {
            moved.analyse();

            assertThat(moved.transcript("day1/a.mp4")).hasSize(2);
        }
    }

    @Test
    void aNewMetadataStageRunsAlone() throws IOException {
        studio.analyse();
        try (Database video = new Database(studio.stores().resolve(VideoLibrary.DATABASE))) {
            video.update("UPDATE jobs SET version = '1' WHERE stage = 'metadata'");
        }
        studio.batches.clear();
        studio.restart("");
        assertThat(studio.stages("day1/a.mp4")).containsEntry("metadata", "pending");

        studio.finish();

        assertThat(studio.batches).isEmpty();
        assertThat(studio.stages("day1/a.mp4").values()).containsOnly("done");
        assertThat(studio.find("harbour").results()).hasSize(1);
    }
}
