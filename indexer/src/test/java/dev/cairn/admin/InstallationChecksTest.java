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
            for (String id : new String[] {"siglip2-base", "whisper-tiny"}) {
                for (ModelFile file :
                        new ModelStore(engine.data, Map.of()).model(id).files()) {
                    Path path = engine.data.models().resolve(id).resolve(file.path());
                    Files.createDirectories(path.getParent());
                    Files.writeString(path, "junk");
                }
            }

            Map<String, Finding> findings = engine.session().doctor(false, Call.plain()).stream()
                    .collect(Collectors.toMap(Finding::check, finding -> finding));

            assertThat(findings.get("model siglip2-base").detail()).contains("tokenizer.json", "cairn models download");
            assertThat(findings.get("model whisper-tiny").level())
                    .as("a model whose files were cut short")
                    .isEqualTo(Finding.Level.BROKEN);
            assertThat(findings).doesNotContainKey("model whisper-base");
            assertThat(findings.get("tree-sitter").detail()).isEqualTo("working (parsed a Java file)");
        }
    }
}
