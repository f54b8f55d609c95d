package dev.cairn.media.worker;

import dev.cairn.core.config.DataDirectory;
import dev.cairn.media.plan.VideoSettings;
import java.nio.file.Path;

/** What a worker is told once, as it starts. */
record WorkerSetup(String home, String models, VideoSettings settings, String ocrLanguages) {
    DataDirectory data() {
        return new DataDirectory(Path.of(home), Path.of(models));
    }
}
