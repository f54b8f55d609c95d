package dev.cairn.server.engine;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Paces a wait for something that another process does and gives no signal of. */
final class Deadline {
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(15);

    private final Duration timeout;
    private final AwakeClock clock = new AwakeClock(System::nanoTime);

    Deadline(Duration timeout) {
        this.timeout = timeout;
    }

    /** Sleeps a moment, and tells whether there is time for another try. */
    boolean pause() {
        sleep();
        return clock.elapsed().compareTo(timeout) < 0;
    }

    static void sleep() {
        LockSupport.parkNanos(PAUSE_NANOS);
    }
}
