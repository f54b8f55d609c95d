package dev.cairn.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Holds what we publish to a committed copy. Run with {@code -Dcairn.updateSnapshots=true} to change one on purpose. */
public final class Published {
    private Published() {}

    public static void assertUnchanged(String name, String actual) throws IOException {
        Path file = Path.of("src/test/resources/snapshots", name);
        if (Boolean.getBoolean("cairn.updateSnapshots")) {
            CairnProcesses.write(file, actual);
        }
        assertThat(file)
                .as("If this change is meant, run with -Dcairn.updateSnapshots=true")
                .content(StandardCharsets.UTF_8)
                .isEqualTo(actual);
    }
}
