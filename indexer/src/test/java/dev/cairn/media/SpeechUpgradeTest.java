package dev.cairn.media;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.core.Database;
import dev.cairn.media.plan.SpeechProgress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpeechUpgradeTest {
    @Test
    void onlyAnEmptyTranscriptOfTheFirstVersionIsListenedToAgainAndNotItsPlainMix(@TempDir Path folder)
            throws IOException {
        try (StandInStudio studio = new StandInStudio(folder)) {
            studio.film("talk.mp4", 9, "SPEECH|1|4|first");
            studio.film("silent.mp4", 9);
            studio.analyse();
            try (Database stored = new Database(studio.stores().resolve(VideoLibrary.DATABASE))) {
                assertThat(stored.update("UPDATE jobs SET version = '1 whisper-tiny auto' WHERE stage = 'speech'"))
                        .isEqualTo(2);
            }
            List<SpeechProgress> asked = new ArrayList<>();
            studio.duringBatch = task -> asked.add(SpeechProgress.of(task.from()));
            studio.batches.clear();

            for (int start = 0; start < 2; start++) {
                studio.restart("");
                studio.finish();
            }

            assertThat(studio.batches).containsExactly("silent.mp4 speech 0");
            assertThat(asked).containsExactly(SpeechProgress.RECHECK);
            assertThat(studio.transcript("talk.mp4")).containsExactly("first");
        }
    }
}
