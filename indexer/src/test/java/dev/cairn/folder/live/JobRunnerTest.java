package dev.cairn.folder.live;

import static dev.cairn.TestEngine.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cairn.api.Cancellation;
import dev.cairn.api.Progress;
import dev.cairn.core.BackgroundJob;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class JobRunnerTest {
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicInteger attempts = new AtomicInteger();
    private volatile boolean broken = true;
    private volatile boolean done;
    private JobRunner runner;

    private final BackgroundJob job = new BackgroundJob() {
        @Override
        public boolean hasWork() {
            return !done;
        }

        @Override
        public void step(Cancellation cancellation) {
            attempts.incrementAndGet();
            if (broken) {
                throw new OutOfMemoryError("Java heap space");
            }
            done = true;
        }

        @Override
        public Progress progress() {
            return new Progress("trial", 0, 1);
        }
    };

    private void start(Duration patience) {
        runner = new JobRunner(job, threads, () -> false, failure -> {}, patience);
        runner.wake();
    }

    @AfterEach
    void stop() {
        runner.stop();
        threads.shutdown();
    }

    @Test
    void aJobThatKeepsFailingIsNoLongerWaitedForButStillRecovers() {
        start(Duration.ZERO);

        await().until(() -> !runner.isPending());
        assertThat(attempts).hasValueGreaterThan(2);
        assertThat(runner.hasFailed()).isTrue();
        assertThat(runner.error()).contains("Java heap space", "CAIRN_JAVA_OPTS=-Xmx");

        broken = false;
        await().until(() -> runner.error() == null);
        assertThat(runner.hasFailed()).isFalse();
    }

    @Test
    void aNewRunWaitsForAFreshAttempt() {
        start(Duration.ZERO);
        await().until(() -> !runner.isPending());
        broken = false;

        runner.resume();

        await().until(() -> !runner.isPending());
        assertThat(done).isTrue();
    }

    @Test
    void aShortOutageIsWaitedOut() {
        start(Duration.ofDays(1));

        await().until(() -> attempts.get() > 3);

        assertThat(runner.isPending()).isTrue();
        assertThat(runner.hasFailed()).isFalse();
    }
}
