package dev.cairn.admin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.TestEngine;
import dev.cairn.api.Call;
import dev.cairn.api.Finding;
import dev.cairn.model.store.ModelFile;
import dev.cairn.model.store.ModelStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallationChecksTest {
    @Test
    void theDoctorClaimsOnlyWhatItChecked(@TempDir Path scratch) throws IOException {
        try (TestEngine engine = new TestEngine(scratch).start()) {
            for (String id : new String[] {"clip-vit-base-patch32", "whisper-tiny"}) {
                for (ModelFile file :
                        new ModelStore(engine.data, Map.of()).model(id).files()) {
                    Path path = engine.data.models().resolve(id).resolve(file.path());
                    Files.createDirectories(path.getParent());
                    Files.writeString(path, "junk");
                }
            }

            Map<String, Finding> findings = engine.session().doctor(false, Call.plain()).stream()
                    .collect(Collectors.toMap(Finding::check, finding -> finding));

            Finding unpinned = findings.get("model clip-vit-base-patch32");
            assertThat(unpinned.level()).isEqualTo(Finding.Level.NOTE);
            assertThat(unpinned.detail()).contains("present", "not verified").doesNotContain("match");
            assertThat(findings.get("model whisper-tiny").level())
                    .as("a pinned model whose files were cut short")
                    .isEqualTo(Finding.Level.BROKEN);
            assertThat(findings).doesNotContainKey("model whisper-base");
            assertThat(findings.get("tree-sitter").detail()).isEqualTo("working (parsed a Java file)");
        }
    }
}
