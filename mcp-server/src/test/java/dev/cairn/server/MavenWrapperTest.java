package dev.cairn.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The wrapper, with an archive that is served on loopback and an installed Maven that only states its version. */
class MavenWrapperTest {
    @TempDir
    Path scratch;

    private final AtomicInteger downloads = new AtomicInteger();
    private CairnProcesses processes;
    private HttpServer server;
    private byte[] archive;

    @BeforeEach
    void serveArchive() throws Exception {
        processes = new CairnProcesses(scratch);
        script(scratch.resolve("apache-maven/bin/mvn"), "echo \"fetched $*\"");
        processes.run(new ProcessBuilder("tar", "-czf", "maven.tar.gz", "apache-maven").directory(scratch.toFile()));
        archive = Files.readAllBytes(scratch.resolve("maven.tar.gz"));
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            downloads.incrementAndGet();
            exchange.sendResponseHeaders(200, archive.length);
            exchange.getResponseBody().write(archive);
            exchange.close();
        });
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private static void script(Path file, String line) throws IOException {
        Files.setPosixFilePermissions(
                CairnProcesses.write(file, "#!/bin/sh\n" + line + "\n"), PosixFilePermissions.fromString("rwxr-xr-x"));
    }

    private CairnProcesses.Outcome mvnw(String installedVersion, String sha512) throws Exception {
        script(scratch.resolve("path/mvn"), "echo \"Apache Maven " + installedVersion + " $*\"");
        ProcessBuilder command = processes
                .command()
                .command(CairnProcesses.CHECKOUT.resolve("mvnw").toString(), "verify");
        command.environment()
                .putAll(Map.of(
                        "PATH",
                        scratch.resolve("path") + ":" + System.getenv("PATH"),
                        "HOME",
                        scratch.toString(),
                        "MVNW_URL",
                        "http://localhost:" + server.getAddress().getPort() + "/maven.tar.gz",
                        "MVNW_SHA512",
                        sha512));
        return processes.run(command);
    }

    @ParameterizedTest
    @ValueSource(strings = {"3.8.7", "3.10.0", "4.0.0-rc-1"})
    void aRecentInstalledMavenIsUsed(String version) throws Exception {
        assertThat(mvnw(version, "").out()).isEqualTo("Apache Maven " + version + " verify\n");
        assertThat(downloads).hasValue(0);
    }

    @Test
    void inPlaceOfAnOldOneThePinnedOneIsFetchedOnce() throws Exception {
        assertThat(mvnw("3.8.6", DigestUtils.sha512Hex(archive)).out()).isEqualTo("fetched verify\n");
        assertThat(mvnw("3.8.6", DigestUtils.sha512Hex(archive)).out()).isEqualTo("fetched verify\n");
        assertThat(downloads).hasValue(1);
    }

    @Test
    void anArchiveWithAnotherChecksumIsNotRun() throws Exception {
        CairnProcesses.Outcome outcome = mvnw("3.6.3", "");

        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("does not have the pinned checksum");
    }
}
