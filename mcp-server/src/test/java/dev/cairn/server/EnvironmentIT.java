package dev.cairn.server;

import static dev.cairn.server.CairnProcesses.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import dev.cairn.server.CairnProcesses.Outcome;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever limits, variables and folder Cairn is started with, it works, or names the cause and a remedy. */
class EnvironmentIT {
    @TempDir
    Path scratch;

    private CairnProcesses cairn;
    private Path project;

    @BeforeEach
    void prepare() throws IOException {
        cairn = new CairnProcesses(scratch);
        project = write(
                        scratch.resolve("project/cart.py"),
                        "def tax():\n    return 1\n\ndef total():\n    return tax()\n")
                .getParent();
    }

    @AfterEach
    void stop() {
        cairn.close();
    }

    @Test
    void aFolderOfCodeLoadsNoLibraryForDocuments() throws Exception {
        Path log = scratch.resolve("classes.log");
        write(project.resolve("README.md"), "# Cart\n\nIt adds `tax`.\n");
        ProcessBuilder index = cairn.command("index", project);
        index.environment().put("CAIRN_JAVA_OPTS", "-Xlog:class+load:file=" + log + "::filecount=0");

        assertThat(cairn.run(index).exitCode()).isZero();
        assertThat(cairn.run("search", "--root", project, "tax").out()).contains("cart.py");

        assertThat(Files.readAllLines(log))
                .anyMatch(line -> line.contains(" org.apache.lucene."))
                .noneMatch(Pattern.compile(" org\\.(apache\\.(tika|poi|james|pdfbox)|jsoup|bytedeco)\\.")
                        .asPredicate());
    }

    /** In a shell that has first run {@code setup}. */
    private ProcessBuilder after(String setup, Object... arguments) {
        ProcessBuilder command = cairn.command(arguments);
        command.command().addAll(0, List.of("/bin/bash", "-c", setup + "; exec \"$@\"", "bash"));
        return command;
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @ValueSource(strings = {"ulimit -v 16000000; CAIRN_JAVA_OPTS=-Xmx128m", "ulimit -v 4000000 -d 3000000"})
    void indexesToTheEndWithLittleMemory(String setup) throws Exception {
        assertThat(cairn.run(after(setup, "index", project)).out()).contains(": complete");

        assertThat(cairn.run(after(setup, "graph", "total", "--to", "tax", "--root", project))
                        .out())
                .contains("total calls tax");
        assertThat(FileUtils.listFiles(cairn.home().resolve("indexes").toFile(), new String[] {"kuzu.gz"}, true))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CAIRN_JAVA_OPTS=-XX:+NoSuchThing          | NoSuchThing               | Correct or unset CAIRN_JAVA_OPTS
            CAIRN_JAVA_OPTS=Xmx1g                     | Xmx1g                     | Correct or unset CAIRN_JAVA_OPTS
            ulimit -n 100                             | `ulimit -n 100`           | Raise it to 256
            touch "$CAIRN_HOME"                       | is not a folder           | set CAIRN_HOME
            mkdir "$CAIRN_HOME"; touch data/logs      | data/logs                 | set CAIRN_HOME
            """)
    void namesWhatKeepsTheEngineFromStarting(String setup, String cause, String remedy) throws Exception {
        Outcome status = cairn.run(after(setup, "status"));

        assertThat(status.err()).contains(cause, remedy).hasLineCount(1);
        assertThat(status.exitCode()).isEqualTo(1);
        assertThat(cairn.run(after(":", "stop"))).isEqualTo(new Outcome(0, "No engine is running.\n", ""));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theDoctorNamesASystemLibraryThatDoesNotLoad() throws Exception {
        Path broken = write(scratch.resolve("lib/libgomp.so.1"), "").getParent();
        write(broken.resolve("libudev.so.1"), "");
        ProcessBuilder doctor = cairn.command("doctor");
        doctor.environment().put("LD_LIBRARY_PATH", broken.toString());

        assertThat(cairn.run(doctor).out())
                .containsPattern("Whisper: .*libgomp.so.1.*package libgomp1.*only for speech")
                .containsPattern("FFmpeg: .*libudev.so.1.*package libudev1")
                .doesNotContain("noexec");
    }

    @ParameterizedTest
    @CsvSource({"/, project, cart.py", "home, project, cart.py", "other, project, plan.txt"})
    void aServerThatStartsInNoProjectUsesTheOneThatItsClientNames(String start, String named, String found)
            throws Exception {
        write(scratch.resolve("home/diary.txt"), "tax\n");
        write(scratch.resolve("other/plan.txt"), "tax\n");
        ProcessBuilder serve =
                cairn.command("serve").directory(scratch.resolve(start).toFile());
        serve.environment().put("HOME", scratch.resolve("home").toString());
        serve.environment().put("CLAUDE_PROJECT_DIR", scratch.resolve(named).toString());

        assertThat(cairn.serve(serve).initialize().filesWith("tax")).containsOnly(found);
    }

    @Test
    void theHomeFolderIsNotIndexedBecauseAClientCallsItAProject() throws Exception {
        ProcessBuilder serve = after("export HOME=$PWD CLAUDE_PROJECT_DIR=$PWD", "serve");

        assertThat(cairn.serve(serve).initialize().text("index_status", Map.of()))
                .contains("No folder");
    }

    @Test
    void aFrontsOwnHubSettingsHoldInAnEngineThatAnotherStarted() throws Exception {
        List<String> tokens = new CopyOnWriteArrayList<>();
        HttpServer hub = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        hub.createContext("/", exchange -> {
            tokens.add(String.valueOf(exchange.getRequestHeaders().getFirst("Authorization")));
            exchange.sendResponseHeaders(401, -1);
            exchange.close();
        });
        hub.start();
        try {
            assertThat(cairn.run("status").exitCode()).isZero();
            String settings =
                    "export CAIRN_EMBED_MODEL=multilingual-minilm HF_TOKEN=hf_madeUp HF_ENDPOINT=http://127.0.0.1:"
                            + hub.getAddress().getPort();

            assertThat(cairn.run(after(settings + " HF_HUB_OFFLINE=1", "doctor"))
                            .out())
                    .contains("HF_HUB_OFFLINE forbids");
            assertThat(tokens).isEmpty();

            LineClient front =
                    cairn.serve(after(settings, "serve", "--root", project)).initialize();
            String status = await().atMost(CairnProcesses.PATIENCE)
                    .until(() -> front.text("index_status", Map.of()), text -> text.contains("HTTP 401"));

            assertThat(tokens).contains("Bearer hf_madeUp");
            assertThat(status).contains("HF_TOKEN").doesNotContain("hf_madeUp");
            assertThat(cairn.home().resolve("logs/engine.log")).content().doesNotContain("hf_madeUp");
        } finally {
            hub.stop(0);
        }
    }
}
