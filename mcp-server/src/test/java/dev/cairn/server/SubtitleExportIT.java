package dev.cairn.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.core.Texts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real launcher exports a transcript far longer than any reply, and ffmpeg reads it. Needs the samples. */
@Tag("wide")
class SubtitleExportIT {
    private static final int CUES = 250;

    @Test
    void everyCueReachesAPlayerAsText(@TempDir Path scratch) throws Exception {
        Path root = Files.createDirectory(scratch.resolve("talks"));
        Files.copy(Path.of(System.getenv("CAIRN_TEST_MEDIA"), "reading.wav"), root.resolve("talk.wav"));
        StringBuilder cues = new StringBuilder("WEBVTT\n");
        for (int cue = 0; cue < CUES; cue++) {
            cues.append(String.format(
                    Locale.ROOT,
                    "\n00:%05.2f0 --> 00:02.900\n<v Ana>%d: a List&lt;b&gt; &amp; %s\n",
                    cue / 100.0,
                    cue,
                    "so on ".repeat(30)));
        }
        Files.writeString(root.resolve("talk.vtt"), cues);
        try (CairnProcesses cairn = new CairnProcesses(scratch)) {
            CairnProcesses.write(
                    cairn.home().resolve("config.json"),
                    "{\"video\": {\"speechModel\": \"off\", \"stableSeconds\": 0, \"pauses\": false}}");
            assertThat(cairn.run("index", "--video", root).exitCode()).isZero();

            for (String format : List.of("srt", "vtt")) {
                CairnProcesses.Outcome export = cairn.run("read", "talk.wav", "--root", root, "--format", format);
                Path file = Files.writeString(scratch.resolve("export." + format), export.out());
                Process ffmpeg = new ProcessBuilder(
                                "ffmpeg", "-nostdin", "-v", "error", "-i", file.toString(), "-f", "ass", "-")
                        .redirectErrorStream(true)
                        .start();
                String shown =
                        Texts.decode(ffmpeg.getInputStream().readAllBytes()).replace("\u2060", "");

                assertThat(export.err()).isEmpty();
                assertThat(export.out()).contains("Ana");
                assertThat(shown.lines().filter(line -> line.startsWith("Dialogue:")))
                        .hasSize(CUES)
                        .allMatch(line -> line.contains(": a List<b> & so on"));
            }
        }
    }
}
