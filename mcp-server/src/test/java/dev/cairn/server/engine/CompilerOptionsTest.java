package dev.cairn.server.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.core.ChildJvm;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompilerOptionsTest {
    @ParameterizedTest
    @CsvSource({"2, false, true", "2, true, false", "16, false, true", "16, true, true"})
    void aJvmTakesThemSilentlyAndOptimisesExceptForAFirstScanOnFewCores(
            int processors, boolean firstScan, boolean optimises) throws Exception {
        List<String> command = new ArrayList<>(List.of(ChildJvm.JAVA));
        command.addAll(CompilerOptions.of(processors, firstScan));
        command.addAll(List.of("-version"));

        Process java = new ProcessBuilder(command).start();

        String version = new String(java.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(version).doesNotContain("warning");
        assertThat(version.contains("emulated-client")).isEqualTo(!optimises);
        assertThat(java.getInputStream()).isEmpty();
        assertThat(java.waitFor()).isZero();
    }
}
