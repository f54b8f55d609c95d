package dev.cairn.model.ocr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.api.Cancellation;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.model.store.ModelStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LanguageDataTest {
    @TempDir
    Path home;

    private Path locate(String languages, String... systemFolders) {
        return new LanguageData(DataDirectory.at(home), Map.of("HF_HUB_OFFLINE", "1"), List.of(systemFolders))
                .locate(languages, new Cancellation());
    }

    @Test
    void takesTheSystemsDataIfItHasEveryLanguage() throws IOException {
        Path system = Files.createDirectory(home.resolve("system"));
        Files.createFile(system.resolve("eng.traineddata"));
        assertThat(locate("eng", system.toString())).isEqualTo(system);
        assertThatThrownBy(() -> locate("eng+deu", system.toString()))
                .hasMessageContaining("put eng.traineddata and deu.traineddata in " + home);
    }

    @Test
    void saysWhyTheManifestsDataCouldNotBeHad() {
        assertThatThrownBy(() -> locate("eng"))
                .hasMessageContainingAll("tesseract-ocr-eng", "HF_HUB_OFFLINE forbids downloads");
        assertThatThrownBy(() -> locate("por"))
                .hasMessageContainingAll("tesseract-ocr-por", "cairn models download tessdata-por");
    }

    @Test
    @Tag("wide")
    void theManifestPinsTheFileThatDebianShips() {
        Path installed = new ModelStore(DataDirectory.at(home), Map.of())
                .importFrom("tessdata", Path.of("/usr/share/tesseract-ocr/5/tessdata"));
        assertThat(locate("eng")).isEqualTo(installed);
        Path portuguese = new ModelStore(DataDirectory.at(home), Map.of())
                .importFrom("tessdata-por", Path.of("/usr/share/tesseract-ocr/5/tessdata"));
        assertThat(locate("por")).isEqualTo(portuguese);
    }
}
