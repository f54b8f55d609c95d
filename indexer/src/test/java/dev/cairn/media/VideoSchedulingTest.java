package dev.cairn.media;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Cancellation;
import dev.cairn.media.jobs.MachineConditions;
import dev.cairn.media.plan.Profile;
import dev.cairn.media.plan.VideoSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VideoSchedulingTest {
    private StandInStudio studio;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        studio = new StandInStudio(folder);
    }

    @AfterEach
    void close() {
        studio.close();
    }

    /** The files in the order in which the worker turned to them. */
    private List<String> workerLock() {
        List<String> turns = new ArrayList<>();
        for (String batch : studio.batches) {
            String file = batch.substring(0, batch.indexOf('.'));
            if (turns.isEmpty() || !turns.get(turns.size() - 1).equals(file)) {
                turns.add(file);
            }
        }
        return turns;
    }

    @Test
    void requestedFilesGoFirstThenNewOnesThenTheBacklogThenReanalysis() throws IOException {
        studio.film("again.wav", 1);
        studio.analyse();
        studio.library.disable();
        studio.film("backlog.wav", 2);
        studio.film("requested.wav", 4);
        studio.scan();
        studio.restart("\"speechModel\": \"whisper-base\"");
        studio.library.enable(Map.of());
        studio.film("new.wav", 3);
        studio.scan();
        studio.library.request("requested.wav");
        studio.batches.clear();
        studio.finish();
        assertThat(workerLock()).containsExactly("requested", "new", "backlog", "again");
    }

    @Test
    void waitingRaisesPriority() throws IOException {
        studio.film("old.wav", 5);
        studio.library.enable(Map.of());
        studio.scan();
        studio.pass(Duration.ofHours(1));
        studio.film("new.wav", 1);
        studio.scan();
        studio.finish();
        assertThat(workerLock()).containsExactly("old", "new");
    }

    @Test
    void aLongFileAlternatesWithShortOnes() throws IOException {
        studio.film("long.wav", 601);
        studio.film("short1.wav", 5);
        studio.film("short2.wav", 6);
        studio.film("short3.wav", 7);
        studio.analyse();
        assertThat(workerLock()).containsExactly("short1", "long", "short2", "long", "short3", "long");
    }

    @Test
    void pressurePausesBackgroundWorkButNotARunThatWasAskedFor() throws IOException {
        studio.analyse();
        studio.film("call.wav", 5);
        studio.scan();
        studio.pressure = Optional.of("the machine runs on its battery");
        studio.step();
        assertThat(studio.stages("call.wav")).containsExactly(Map.entry("metadata", "pending"));
        assertThat(studio.library.notes())
                .anyMatch(note -> note.contains("paused because the machine runs on its battery"));
        studio.library.request("");
        studio.restart("");
        studio.finish();
        assertThat(studio.stages("call.wav").values()).containsOnly("done");
    }

    @Test
    void analysisThatIsAskedForDuringAScanDoesNotPause() throws IOException {
        studio.film("old.wav", 1);
        studio.analyse();
        studio.film("call.wav", 5);
        studio.pressure = Optional.of("the machine is busy");
        List<String> found = List.of("old.wav", "call.wav");
        AtomicBoolean asked = new AtomicBoolean();
        List<String> askingOnceRead = new AbstractList<>() {
            @Override
            public String get(int index) {
                if (!asked.getAndSet(true)) {
                    studio.library.enable(Map.of());
                }
                return found.get(index);
            }

            @Override
            public int size() {
                return found.size();
            }
        };

        studio.library.scanned("", askingOnceRead, path -> false);
        studio.scan();

        studio.finish();
        assertThat(studio.stages("call.wav").values()).containsOnly("done");
    }

    @ParameterizedTest
    @CsvSource({
        "ECONOMY, 0.5, 50, 0.5, false,",
        "ECONOMY, 0.5, 50, 0.5, true, battery",
        "QUALITY, 0.5, 50, 0.5, true,",
        "ECONOMY, 0.5, 85, 0.5, false, hot",
        "BALANCED, 0.5, 85, 0.5, false,",
        "ECONOMY, 0.5, 50, 0.05, false, memory",
        "ECONOMY, 4.5, 50, 0.5, false, busy",
        "ECONOMY, 3.5, 50, 0.5, false,"
    })
    void theProfileSaysWhenToPause(
            Profile profile, double othersLoad, double celsius, double freeMemory, boolean onBattery, String reason) {
        VideoSettings settings = VideoSettings.defaults(profile);
        Optional<String> pressure = new MachineConditions(
                        othersLoad + settings.threads(), 4, celsius, freeMemory, onBattery)
                .pressure(settings);
        assertThat(pressure.isPresent()).isEqualTo(reason != null);
        pressure.ifPresent(sentence -> assertThat(sentence).contains(reason));
    }

    @Test
    void aGrowingFileWaitsUntilItHasBeenStable() throws IOException {
        studio.touch(studio.film("call.wav", 5));
        studio.library.enable(Map.of());
        studio.scan();
        studio.pass(Duration.ofSeconds(10));
        studio.touch(studio.film("call.wav", 15, "SPEECH|12|13|late"));
        studio.step();
        studio.pass(Duration.ofSeconds(29));
        studio.step();
        assertThat(studio.stages("call.wav")).containsExactly(Map.entry("metadata", "pending"));
        studio.pass(Duration.ofSeconds(1));
        studio.step();
        assertThat(studio.library.status("call.wav").orElseThrow().durationS()).isEqualTo(15);
    }

    @Test
    void aFolderWithARequestGetsTheWorkerBeforeAnother(@TempDir Path stores) throws IOException {
        studio.film("here.wav", 30);
        studio.film("there.wav", 30);
        studio.library.enable(Map.of());
        studio.library.scanned("", List.of("here.wav"), path -> false);
        try (VideoLibrary other = studio.libraries.open(studio.root, stores)) {
            other.enable(Map.of());
            other.scanned("", List.of("there.wav"), path -> false);
            other.request("there.wav");
            while (other.hasWork()) {
                other.step(new Cancellation());
                studio.step();
            }
        }
        studio.finish();
        assertThat(workerLock()).containsExactly("there", "here");
    }
}
