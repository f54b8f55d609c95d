package dev.cairn.media.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.Cancellation;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.media.plan.VideoSettings;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FrozenWorkerTest {
    @Test
    void aStoppedWorkerIsNamedAndReplaced(@TempDir Path home) throws Exception {
        DataDirectory data = DataDirectory.at(home);
        Cancellation never = new Cancellation();
        try (WorkerClient client = WorkerClient.forAnalysis(data, VideoSettings.of(ConfigFile.of(data)), "")) {
            client.load(MediaLibrary.FFMPEG, never);
            ProcessHandle worker = ProcessHandle.current()
                    .children()
                    .filter(child -> child.info().commandLine().orElse("").contains(home.toString()))
                    .findFirst()
                    .orElseThrow();
            new ProcessBuilder("/bin/sh", "-c", "kill -STOP " + worker.pid())
                    .start()
                    .waitFor();

            assertThatThrownBy(() -> client.load(MediaLibrary.FFMPEG, never)).hasMessageContaining("froze it");

            assertThat(worker.isAlive()).isFalse();
            client.load(MediaLibrary.FFMPEG, never);
        }
    }
}
