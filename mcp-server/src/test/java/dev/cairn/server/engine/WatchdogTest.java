package dev.cairn.server.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.cairn.core.ProcessState;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.server.CairnProcesses;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.commons.io.FileUtils;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On a clock that the test moves, with a shell in the engine's place. */
class WatchdogTest {
    private static final String IDLE = "read line";
    private static final String BUSY = "while :; do :; done";

    @TempDir
    Path home;

    private EngineFiles files;
    private Watchdog watchdog;
    private Process engine;
    private long nanos;

    @BeforeEach
    void prepare() {
        files = new EngineFiles(DataDirectory.at(home));
        watchdog = new Watchdog(files, () -> nanos);
    }

    @AfterEach
    void stop() {
        watchdog.close();
        engine.destroyForcibly().onExit().join();
        FileUtils.deleteQuietly(files.socketFolder().toFile());
    }

    private void start(String script, Path dataDirectory) throws IOException {
        engine = new ProcessBuilder(
                        "/bin/sh",
                        "-c",
                        script,
                        "-XX:ErrorFile=x",
                        EngineMain.class.getName(),
                        dataDirectory.toString())
                .start();
    }

    private void signal(String name) throws Exception {
        new ProcessBuilder("/bin/sh", "-c", "kill -" + name + " " + engine.pid())
                .start()
                .waitFor();
        soon().until(() -> ProcessState.of(engine.pid()).orElseThrow().stopped() == name.equals("STOP"));
    }

    private static ConditionFactory soon() {
        return await().atMost(CairnProcesses.PATIENCE).pollInterval(Duration.ofMillis(5));
    }

    private boolean awaitWork() {
        Optional<ProcessState> before = ProcessState.of(engine.pid());
        soon().until(() -> !ProcessState.of(engine.pid()).equals(before));
        return true;
    }

    private void pass(int seconds, Callable<?> everySecond) throws Exception {
        for (int second = 0; second < seconds; second++) {
            everySecond.call();
            for (int poll = 0; poll < 10; poll++) {
                nanos += Duration.ofMillis(100).toNanos();
                watchdog.check();
            }
        }
    }

    /** A process that has been killed cannot stop. */
    private void assertSpared() throws Exception {
        signal("STOP");
    }

    @Test
    void anEngineThatNeitherAnswersNorWorksIsKilled() throws Exception {
        start(IDLE, home);

        pass(35, () -> true);

        soon().until(() -> !engine.isAlive());
    }

    @Test
    void aSilentEngineThatWorksIsSparedAndNamed() throws Exception {
        start(BUSY, home);

        assertThatThrownBy(() -> pass(60, this::awaitWork))
                .hasMessageContainingAll("has not answered", engine.pid() + ", still runs", "cairn stop");

        assertSpared();
    }

    @Test
    void aThrottledEngineIsSpared() throws Exception {
        start(BUSY, home);

        pass(10, () -> {
            signal("CONT");
            awaitWork();
            signal("STOP");
            return true;
        });

        assertSpared();
    }

    @Test
    void anIdleEngineThatGreetsMayTakeAnyTime() throws Exception {
        start(IDLE, home);
        files.createSocketFolder();
        try (ServerSocketChannel listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            listener.bind(UnixDomainSocketAddress.of(files.socket())).configureBlocking(false);

            pass(300, () -> {
                try (SocketChannel probe = listener.accept()) {
                    return probe != null && probe.write(ByteBuffer.allocate(1)) > 0;
                }
            });
        }

        assertSpared();
    }

    @Test
    void theTimeInWhichTheMachineSleptDoesNotCount() throws Exception {
        start(IDLE, home);
        pass(4, () -> true);

        nanos += Duration.ofHours(8).toNanos();
        pass(4, () -> true);

        assertSpared();
    }

    @Test
    void anotherDataDirectorysEngineIsNeverTouched() throws Exception {
        start(IDLE, home.resolve("other"));
        signal("STOP");

        assertThatThrownBy(() -> pass(60, () -> true)).hasMessageContaining("cannot be seen from here");

        assertSpared();
        assertThat(engine.isAlive()).isTrue();
    }
}
