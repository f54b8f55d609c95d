package dev.cairn.server;

import static dev.cairn.server.CairnProcesses.awaitGone;
import static dev.cairn.server.CairnProcesses.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The life of the engine and its fronts. */
class EngineIT {
    @TempDir
    Path scratch;

    private CairnProcesses cairn;
    private Path project;

    @BeforeEach
    void prepare() throws IOException {
        cairn = new CairnProcesses(scratch);
        project = write(scratch.resolve("project/notes.txt"), "first draft\n").getParent();
    }

    @AfterEach
    void stop() throws IOException {
        cairn.close();
        // JUnit would warn of each link in it.
        Path lib = scratch.resolve("read only/lib");
        if (lib.toFile().setWritable(true)) {
            FileUtils.cleanDirectory(lib.toFile());
        }
    }

    @Test
    void frontsThatStartTogetherShareOneEngineAndOutliveEachOther() throws Exception {
        ProcessBuilder withKey = cairn.command("serve", "--root", project);
        withKey.environment().put("CAIRN_LLM_API_KEY", "made-up-key-4711");
        List<LineClient> fronts = List.of(cairn.serve(withKey), cairn.serve(withKey), cairn.serve(withKey));
        fronts.forEach(
                front -> assertThat(front.initialize().filesWith("first draft")).containsExactly("notes.txt"));

        fronts.get(0).process().destroyForcibly().waitFor();
        write(project.resolve("more.txt"), "second draft\n");

        for (LineClient front : fronts.subList(1, 3)) {
            await().atMost(CairnProcesses.PATIENCE)
                    .until(() -> front.filesWith("second draft").equals(List.of("more.txt")));
        }
        assertThat(cairn.home().resolve("logs/engine.log"))
                .content()
                .containsOnlyOnce("starts as process")
                .doesNotContain("made-up-key");
        Path environment = Path.of("/proc/" + cairn.engine().pid() + "/environ");
        if (Files.exists(environment)) {
            assertThat(environment)
                    .content(StandardCharsets.UTF_8)
                    .contains("LANCE_LOG")
                    .doesNotContain("made-up-key");
        }
        for (Path folder : List.of(cairn.home(), cairn.engineFiles().socket().getParent())) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)))
                    .isEqualTo("rwx------");
        }
    }

    @Test
    void frontsSeeOnlyTheirOwnFoldersAndSurviveTheEnginesDeath() throws Exception {
        Path other = write(scratch.resolve("other/plan.txt"), "other draft\n").getParent();
        LineClient first = cairn.serve("--root", project);
        LineClient second = cairn.serve("--root", other);
        assertThat(first.initialize().filesWith("draft")).containsExactly("notes.txt");
        assertThat(second.initialize().filesWith("draft")).containsExactly("plan.txt");

        // A stopped engine takes the call and never answers, so the call is in flight when it dies.
        ProcessHandle engine = cairn.freezeEngine();
        first.send("tools/call", Map.of("name", "read_chunk", "arguments", Map.of("path", "notes.txt")));
        first.request("ping", Map.of());
        engine.destroyForcibly();

        assertThat(LineClient.textOf(first.receive().path("result"))).contains("1: first draft");
        assertThat(second.filesWith("draft")).containsExactly("plan.txt");
        assertThat(second.failure(
                        "read_chunk",
                        Map.of("path", project.resolve("notes.txt").toString())))
                .contains("outside");
        assertThat(cairn.engine().pid()).isNotEqualTo(engine.pid());
    }

    @Test
    void aDeadEnginesSocketAndTemporaryFilesAreCleared() throws Exception {
        assertThat(cairn.run("status").exitCode()).isZero();
        ProcessHandle engine = cairn.engine();
        engine.destroyForcibly();
        awaitGone(engine);
        assertThat(cairn.engineFiles().socket()).exists();
        Path leaked = write(cairn.home().resolve("tmp/native.so"), "");

        assertThat(cairn.run("status").exitCode()).isZero();

        assertThat(leaked).doesNotExist();
        assertThat(cairn.run("stop").out()).isEqualTo("The engine has stopped.\n");
        assertThat(cairn.engineFiles().socket().getParent()).doesNotExist();
        assertThat(cairn.run("stop")).isEqualTo(new CairnProcesses.Outcome(0, "No engine is running.\n", ""));
    }

    @Test
    void aFrontEndsWithItsInputInTheMiddleOfIndexing() throws Exception {
        for (int n = 0; n < 300; n++) {
            write(
                    project.resolve(n + ".txt"),
                    ("Note " + n + " of many, each of which has to be embedded.\n").repeat(40));
        }
        LineClient front = cairn.serve("--root", project).initialize();
        front.send(
                "tools/call",
                Map.of(
                        "name",
                        "index_folder",
                        "arguments",
                        Map.of("path", ".", "wait_seconds", 45),
                        "_meta",
                        Map.of("progressToken", 1)));
        assertThat(front.receive().path("method").asText()).isEqualTo("notifications/progress");

        front.closeInput();

        assertThat(Stream.generate(front::receive)
                        .filter(message -> message.has("id"))
                        .findFirst())
                .isPresent();
        assertThat(front.process().waitFor()).isZero();
    }

    @Test
    void aFrontEndsWithItsParentAndThenTheIdleEngineEnds() throws Exception {
        write(cairn.home().resolve("config.json"), "{\"engine\": {\"idleExitSeconds\": 1}}");
        // The sleeper keeps the front's input open, as another child of a client might.
        ProcessBuilder client = cairn.command()
                .command(
                        "/bin/sh",
                        "-c",
                        "sleep 600 | \"$0\" serve --allow . & wait",
                        CairnProcesses.LAUNCHER.toString());
        Process parent = cairn.start(client);
        await().atMost(CairnProcesses.PATIENCE)
                .until(() -> Files.exists(cairn.engineFiles().socket()));
        ProcessHandle engine = cairn.engine();
        ProcessHandle front = engine.parent().orElseThrow();
        List<ProcessHandle> children = parent.children().toList();
        try {
            parent.destroyForcibly();

            awaitGone(front);
            awaitGone(engine);
            assertThat(cairn.home().resolve("logs/engine.log")).content().contains("no client and no work");
        } finally {
            children.forEach(ProcessHandle::destroyForcibly);
        }
    }

    @Test
    void aNewerFormatIsRefusedAndLeftUntouched() throws Exception {
        Path version = write(cairn.home().resolve("format-version"), "99\n");

        assertThat(cairn.serve("--root", project).initialize().failure("index_status", Map.of()))
                .contains("format version 99", "Upgrade");
        try (Stream<Path> files = Files.list(cairn.home())) {
            assertThat(files).containsExactly(version);
        }
    }

    @Test
    void aFaultyConfigurationIsNamedUntilItIsCorrected() throws Exception {
        Path config = write(cairn.home().resolve("config.json"), "{\"limits\": {\"maxQueryCars\": 5}}");
        LineClient front = cairn.serve("--root", project).initialize();
        assertThat(front.failure("index_status", Map.of()))
                .contains(config.toString(), "unknown key `limits.maxQueryCars`");

        write(config, "{\"limits\": {\"maxQueryChars\": 5}}");

        assertThat(front.failure("search_code_intent", Map.of("query", "first draft")))
                .contains("maxQueryChars")
                .doesNotContain("unknown key");
    }

    @Test
    void aNewerBuildReplacesTheEngineAndTheOlderFrontUsesIt() throws Exception {
        LineClient older = cairn.serve("--allow", project).initialize();
        older.text("index_status", Map.of());
        ProcessHandle replaced = cairn.engine();
        ProcessBuilder newer = cairn.command("status");
        newer.command().set(0, unpackDistribution(scratch.resolve("read only")).toString());
        // A new build would go on making its class archives in the data directory after the test.
        newer.environment().put("CAIRN_CLASS_SHARING", "off");

        assertThat(cairn.run(newer)).satisfies(outcome -> {
            assertThat(outcome.err()).isEmpty();
            assertThat(outcome.exitCode()).isZero();
        });

        awaitGone(replaced);
        ProcessHandle successor = cairn.engine();
        assertThat(older.text("index_status", Map.of())).contains("not_indexed");
        assertThat(cairn.engine()).isEqualTo(successor);
    }

    /** Copying Cairn's own jars dates them now, which makes them the newer build. */
    private static Path unpackDistribution(Path folder) throws IOException {
        Path lib = Files.createDirectories(folder.resolve("lib"));
        for (String jar : List.of("indexer/target/cairn-indexer.jar", "mcp-server/target/cairn-server.jar")) {
            Files.copy(
                    CairnProcesses.CHECKOUT.resolve(jar),
                    lib.resolve(Path.of(jar).getFileName()));
        }
        for (String jar : Files.readString(CairnProcesses.CHECKOUT.resolve("mcp-server/target/classpath.txt"))
                .strip()
                .split(":")) {
            Files.createSymbolicLink(lib.resolve(Path.of(jar).getFileName()), Path.of(jar));
        }
        Path launcher = Files.createDirectories(folder.resolve("bin")).resolve("cairn");
        Files.copy(CairnProcesses.LAUNCHER, launcher, StandardCopyOption.COPY_ATTRIBUTES);
        for (Path part : List.of(lib, launcher.getParent(), folder)) {
            Files.setPosixFilePermissions(part, PosixFilePermissions.fromString("r-xr-xr-x"));
        }
        return launcher;
    }
}
