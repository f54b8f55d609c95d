package dev.cairn.server.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.core.ChildJvm;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompilerOptionsTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 16})
    void aJvmTakesThemSilentlyAndKeepsItsOptimisingCompiler(int processors) throws Exception {
        List<String> command = new ArrayList<>(List.of(ChildJvm.JAVA));
        command.addAll(CompilerOptions.of(processors));
        command.addAll(List.of("-XshowSettings:properties", "-version"));

        Process java = new ProcessBuilder(command).start();

        assertThat(new String(java.getErrorStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("Tiered Compilers")
                .doesNotContain("warning", "emulated-client");
        assertThat(java.getInputStream()).isEmpty();
        assertThat(java.waitFor()).isZero();
    }
}
