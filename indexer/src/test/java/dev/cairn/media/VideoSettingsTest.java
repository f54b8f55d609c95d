package dev.cairn.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.core.WriteGate;
import dev.cairn.core.config.ConfigFile;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.media.jobs.MachineConditions;
import dev.cairn.media.plan.VideoSettings;
import dev.cairn.media.store.FrameCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VideoSettingsTest {
    @TempDir
    Path home;

    private ConfigFile config(String settings) throws IOException {
        Files.writeString(home.resolve("config.json"), "{\"video\": {" + settings + "}}");
        return ConfigFile.of(DataDirectory.at(home));
    }

    @Test
    void aProfileSetsDefaultsThatOtherKeysOverride() throws IOException {
        VideoSettings settings = VideoSettings.of(config("\"profile\": \"quality\", \"objectSeconds\": 7"));
        assertThat(settings)
                .returns("whisper-small", VideoSettings::speechModel)
                .returns(7.0, VideoSettings::objectSeconds);
    }

    @Test
    void pausesCanBeSwitchedOff() throws IOException {
        MachineConditions strained = new MachineConditions(99, 2, 99, 0.01, true);

        assertThat(strained.pressure(VideoSettings.of(config("")))).isPresent();
        assertThat(strained.pressure(VideoSettings.of(config("\"pauses\": false"))))
                .isEmpty();
    }

    @Test
    void extensionsAndRecursionDecideWhatIsMedia() throws IOException {
        try (VideoLibraries libraries = new VideoLibraries(
                DataDirectory.at(home), config("\"extensions\": [\".MTS\"], \"recursive\": false"), WriteGate.OPEN)) {
            assertThat(Stream.of("a.mts", "B.MTS", "._a.mts", "old/a.mts", "a.mp4")
                            .filter(libraries::isMedia))
                    .containsExactly("a.mts", "B.MTS");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "speechModel, \"detr-resnet-50\", whisper-tiny",
        "language, \"klingon\", auto",
        "activeFps, 0, from 0.05",
        "transcriptionUrl, \"ftp://host\", http"
    })
    void aWrongValueIsNamedWithWhatWouldBeRight(String key, String value, String remedy) {
        assertThatThrownBy(() -> new VideoLibraries(
                                DataDirectory.at(home), config("\"" + key + "\": " + value), WriteGate.OPEN)
                        .close())
                .hasMessageContainingAll("`video." + key + "`", remedy);
    }

    @Test
    void theFrameCacheDropsItsOldestFramesAtItsLimit() throws IOException {
        Path frames = Files.createDirectories(home.resolve("cache/frames/library/file"));
        for (int i = 0; i < 5; i++) {
            Files.setLastModifiedTime(
                    Files.write(frames.resolve(i + ".jpg"), new byte[400]), FileTime.fromMillis(i * 1000L));
        }
        new FrameCache(DataDirectory.at(home), 1000).trim();
        assertThat(frames.toFile().list()).containsExactlyInAnyOrder("3.jpg", "4.jpg");
    }
}
