package dev.cairn.source.disk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.TestEngine;
import dev.cairn.source.git.Repository;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitSettingsTest {
    @Test
    void withoutGitItsFilesAreReadWithTheirIncludes(@TempDir Path scratch) {
        TestEngine project = new TestEngine(scratch)
                .write(".git/config", "[core]\nignorecase = true\nexcludesFile = first\n[include]\npath = more\n")
                .write(".git/more", "[core]\nexcludesFile = tools/ignored\n");

        GitSettings settings = GitSettings.fromFiles(Repository.at(project.root).orElseThrow());

        assertThat(settings.excludesFile()).isEqualTo(project.root.resolve("tools/ignored"));
        assertThat(settings.ignoresCase()).isTrue();
        assertThat(settings.sources()).contains(project.root.resolve(".git/more"));
    }
}
