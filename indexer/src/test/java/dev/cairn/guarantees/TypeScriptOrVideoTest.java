package dev.cairn.guarantees;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.TestEngine;
import dev.cairn.api.IndexRequest;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Camcorders and TypeScript share two extensions, so the content decides. */
class TypeScriptOrVideoTest {
    @TempDir
    Path scratch;

    @Test
    void codeStaysCodeAndNamingItAsksForNoAnalysis() {
        // Each line is as long as a packet, and starts with its sync byte.
        String packets = ("G" + " ".repeat(183) + "();\n").repeat(40);
        try (TestEngine project = new TestEngine(scratch)
                .write("a.ts", packets)
                .write("b.mts", "export function quince() {}\n")
                .start()) {
            project.settle();
            project.index(new IndexRequest("b.mts", null, null, null, null, null, false, 0, false));
            project.settle();

            assertThat(project.status("a.ts").language()).isEqualTo("typescript");
            assertThat(project.status("b.mts").language()).isEqualTo("typescript");
            assertThat(project.stores().toFile().list()).noneMatch(name -> name.startsWith("video"));
        }
    }

    @Test
    void aRecordingHasItsTranscriptUntilCodeTakesItsPlace() {
        try (TestEngine project = new TestEngine(scratch)
                .config("{" + TestEngine.SUBTITLES_ONLY + "}")
                .write("clip.MTS", TransportStream.ofSilence(3))
                .write("clip.srt", "1\n00:00:01,000 --> 00:00:02,000\nThe marzipan is ready.\n")
                .start()
                .analyse()) {
            assertThat(project.grep("marzipan")).contains("clip.MTS");
            assertThat(project.status("clip.MTS").video()).isNotNull();

            project.write("clip.MTS", "export function quince() {}\n").settle();

            assertThat(project.status("clip.MTS").language()).isEqualTo("typescript");
            assertThat(project.grep("marzipan")).containsExactly("clip.srt");
        }
    }
}
