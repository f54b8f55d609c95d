package dev.cairn.model.prompts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cairn.core.config.DataDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PromptsTest {
    @TempDir
    Path home;

    @Test
    void fillsABundledPrompt() {
        assertThat(prompts().fill("ask", Map.of("no_answer", "PASS")))
                .endsWith("PASS")
                .doesNotContain("{{");
    }

    @Test
    void anOverrideWinsHoweverItWasSaved() throws IOException {
        override("\uFEFFFirst {{ a }}\r\nthen {{b}}\r\n");

        assertThat(prompts().fill("ask", Map.of("a", "1", "b", "2"))).isEqualTo("First 1\nthen 2");
    }

    @Test
    void valuesStayText() throws IOException {
        override("{{a}} {{b}}");

        assertThat(prompts().fill("ask", Map.of("a", "{{b}} $1 \\", "b", "{{a}}")))
                .isEqualTo("{{b}} $1 \\ {{a}}");
    }

    @Test
    void aMisspeltPlaceholderIsNamed() throws IOException {
        override("{{no_anwser}}");

        assertThatThrownBy(() -> prompts().fill("ask", Map.of("no_answer", "")))
                .hasMessageContainingAll("ask.txt", "{{no_anwser}}", "[no_answer]");
    }

    @Test
    void aNameIsNeverAPath() {
        assertThatThrownBy(() -> prompts().text("../prompts/ask")).hasMessageContaining("no prompt named");
    }

    private Prompts prompts() {
        return new Prompts(DataDirectory.at(home));
    }

    private void override(String text) throws IOException {
        Files.writeString(Files.createDirectories(home.resolve("prompts")).resolve("ask.txt"), text);
    }
}
