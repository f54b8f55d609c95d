package dev.cairn.server;

import static dev.cairn.server.CairnProcesses.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The launcher in a checkout whose Maven and Java are scripts that record what they were asked. */
class LauncherTest {
    @TempDir
    Path scratch;

    private CairnProcesses cairn;
    private Path checkout;

    @BeforeEach
    void prepare() throws IOException {
        cairn = new CairnProcesses(scratch);
        checkout = scratch.toRealPath().resolve("my clone");
        write(checkout.resolve("pom.xml"), "");
        write(checkout.resolve("indexer/src/main/A.java"), "");
        script(checkout.resolve("bin/cairn"), Files.readString(CairnProcesses.LAUNCHER));
        script(checkout.resolve("mvnw"), """
                #!/bin/sh
                echo "build output"; echo "$*" >>builds.txt; sleep 0.3
                mkdir -p indexer/target mcp-server/target
                wc -l <builds.txt | tee indexer/target/cairn-indexer.jar >mcp-server/target/cairn-server.jar
                echo /lib/picocli-4.jar >mcp-server/target/classpath.txt
                """);
        useJava("17.0.2");
    }

    private static void script(Path file, String text) throws IOException {
        Files.setPosixFilePermissions(write(file, text), PosixFilePermissions.fromString("rwxr-xr-x"));
    }

    private void useJava(String version) throws IOException {
        script(scratch.resolve("jdk/bin/java"), "#!/bin/sh\necho \"${CLASSPATH%%:*}\"\n");
        write(scratch.resolve("jdk/release"), "JAVA_VERSION=\"" + version + "\"\n");
    }

    private ProcessBuilder launcher() {
        ProcessBuilder command =
                cairn.command().command(checkout.resolve("bin/cairn").toString(), "serve");
        command.environment()
                .putAll(Map.of("JAVA_HOME", scratch.resolve("jdk").toString(), "CAIRN_CLASS_SHARING", "off"));
        return command;
    }

    private List<String> builds() throws IOException {
        return Files.readAllLines(checkout.resolve("builds.txt"));
    }

    @Test
    void launchersThatStartTogetherBuildOnceAndKeepStandardOutputClean() throws Exception {
        List<Process> launchers = List.of(cairn.start(launcher()), cairn.start(launcher()), cairn.start(launcher()));

        for (Process launcher : launchers) {
            assertThat(launcher.getInputStream())
                    .asString(StandardCharsets.UTF_8)
                    .hasLineCount(1)
                    .endsWith("/cairn-server.jar\n");
        }
        assertThat(builds()).singleElement().asString().endsWith("-Dquick -Dmaven.test.skip package");
    }

    @Test
    void anEditOrADeletionRebuildsWithoutTouchingTheJarsInUse() throws Exception {
        Path inUse = Path.of(cairn.run(launcher()).out().strip());
        write(checkout.resolve("indexer/src/test/ATest.java"), "");
        assertThat(cairn.run(launcher()).err()).isEmpty();

        write(checkout.resolve("indexer/src/main/A.java"), "edited");
        assertThat(cairn.run(launcher()).err()).contains("build output");
        Files.delete(checkout.resolve("indexer/src/main/A.java"));
        Path latest = Path.of(cairn.run(launcher()).out().strip());

        assertThat(Files.readString(inUse).strip()).isEqualTo("1");
        assertThat(Files.readString(latest).strip()).isEqualTo("3");
    }

    @Test
    void aFailedOrKilledBuildLeavesNothingInTheWay() throws Exception {
        String working = Files.readString(checkout.resolve("mvnw"));
        script(checkout.resolve("mvnw"), "#!/bin/sh\nexit 1\n");
        Process failed = cairn.start(launcher());
        assertThat(failed.getErrorStream()).asString(StandardCharsets.UTF_8).contains("the build failed");
        assertThat(failed.waitFor()).isEqualTo(1);
        Files.createSymbolicLink(
                checkout.resolve("mcp-server/target/build.lock"), Path.of(String.valueOf(failed.pid())));
        script(checkout.resolve("mvnw"), working);

        assertThat(cairn.run(launcher()).exitCode()).isZero();
    }

    @Test
    void anOldOrMissingJavaAndAnUnsupportedPlatformGetPlainMessages() throws Exception {
        useJava("1.8.0_402");
        assertThat(cairn.run(launcher()).err())
                .contains("Java 1.8.0_402, which is too old", "Install Java 17")
                .hasLineCount(1);

        Files.delete(scratch.resolve("jdk/bin/java"));
        assertThat(cairn.run(launcher()).err())
                .contains("has no bin/java", "Install Java 17")
                .hasLineCount(1);

        script(scratch.resolve("path/uname"), "#!/bin/sh\necho Darwin x86_64\n");
        ProcessBuilder intelMac = launcher();
        intelMac.environment().put("PATH", scratch.resolve("path") + ":/usr/bin:/bin");
        assertThat(cairn.run(intelMac).err())
                .contains("Darwin x86_64 is not supported", "WSL")
                .hasLineCount(1);
    }

    @Test
    void anArchivesRuntimeComesBeforeJavaHomeAndAfterCairnsOwnVariable() throws Exception {
        script(checkout.resolve("runtime/bin/java"), "#!/bin/sh\necho carried\n");
        write(checkout.resolve("runtime/release"), "JAVA_VERSION=\"17.0.2\"\n");
        ProcessBuilder chosen = launcher();
        chosen.environment().put("CAIRN_JAVA_HOME", scratch.resolve("jdk").toString());

        assertThat(cairn.run(launcher()).out()).isEqualTo("carried\n");
        assertThat(cairn.run(chosen).out()).endsWith("/cairn-server.jar\n");
    }

    @Test
    void aHookNeverBuildsAndNeverFails() throws Exception {
        ProcessBuilder hook = launcher().command(checkout.resolve("bin/cairn").toString(), "hook");
        hook.environment().put("JAVA_HOME", "/nowhere");
        assertThat(cairn.run(hook)).isEqualTo(new CairnProcesses.Outcome(0, "", ""));

        hook.environment().put("JAVA_HOME", scratch.resolve("jdk").toString());
        assertThat(cairn.run(hook).exitCode()).isZero();
        assertThat(checkout.resolve("builds.txt")).doesNotExist();
    }

    @Test
    void aMacosOlderThanTheNativesIsRefusedByNameBeforeAnythingIsBuilt() throws Exception {
        script(scratch.resolve("path/uname"), "#!/bin/sh\necho Darwin arm64\n");
        script(scratch.resolve("path/sw_vers"), "#!/bin/sh\necho \"$MACOS\"\n");
        ProcessBuilder mac = launcher();
        mac.environment().put("PATH", scratch.resolve("path") + ":/usr/bin:/bin");
        ProcessBuilder installer = cairn.command()
                .command(CairnProcesses.CHECKOUT.resolve("bin/install").toString(), "x.tar.gz", "--prefix", "prefix");

        for (String old : List.of("11.7.10", "13.6")) {
            mac.environment().put("MACOS", old);
            installer.environment().putAll(mac.environment());
            assertThat(cairn.run(mac).err()).contains("macOS " + old + " is too old", "macOS 14 or newer");
            assertThat(cairn.run(installer).err()).contains("macOS " + old + " is too old");
        }
        assertThat(checkout.resolve("builds.txt")).doesNotExist();
        for (String recent : List.of("14.0", "26.1")) {
            mac.environment().put("MACOS", recent);
            assertThat(cairn.run(mac).exitCode()).isZero();
        }
    }
}
