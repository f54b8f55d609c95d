package dev.cairn.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("wide")
class LargeFolderIT {
    private static final int FOLDERS = 2_000;
    private static final int FILES_PER_FOLDER = 100;

    @TempDir
    Path scratch;

    @Test
    void withASmallHeapTooManyFilesAreRefusedByNameAndFewerAreIndexed() throws IOException {
        Path home = scratch.resolve("home");
        for (int folder = 0; folder < FOLDERS; folder++) {
            Path path = Files.createDirectories(home.resolve((folder % 10 < 9 ? "Library/" : "Documents/") + folder));
            for (int file = 0; file < FILES_PER_FOLDER; file++) {
                Files.writeString(
                        path.resolve("note" + file + (file % 10 == 0 ? ".py" : ".txt")),
                        "def note_%d_%d(): pass\n".formatted(folder, file));
            }
        }
        try (CairnProcesses cairn = new CairnProcesses(scratch)) {
            ProcessBuilder command = cairn.command("serve", "--root", home);
            command.environment().put("CAIRN_JAVA_OPTS", "-Xmx512m");
            LineClient client = cairn.serve(command).initialize();

            assertThat(client.failure("search_code_intent", Map.of("query", "note")))
                    .contains("limits.maxFilesPerFolder");

            client.text("index_folder", Map.of("path", home.toString(), "exclude", List.of("Library")));
            JsonNode folder = await().pollInterval(Duration.ofSeconds(2))
                    .atMost(Duration.ofMinutes(10))
                    .until(
                            () -> client.json("index_status", Map.of()).at("/folders/0"),
                            status -> status.get("searchable").asBoolean()
                                    || status.get("state").asText().equals("failed"));
            assertThat(folder.get("problems")).isEmpty();
            assertThat(folder.at("/files/indexed").asInt()).isEqualTo(20_000);
            assertThat(client.json("search_code_intent", Map.of("query", "note_1999_90"))
                            .at("/results/0/path")
                            .asText())
                    .isEqualTo("Documents/1999/note90.py");
        }
    }
}
