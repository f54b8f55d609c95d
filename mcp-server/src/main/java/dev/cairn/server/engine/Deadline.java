package dev.cairn.server.engine;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Paces a wait for something that another process does and gives no signal of. */
final class Deadline {
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(15);

    private final long endsAt;

    Deadline(Duration patience) {
        this.endsAt = System.nanoTime() + patience.toNanos();
    }

    /** Sleeps a moment, and tells whether there is time for another try. */
    boolean pause() {
        LockSupport.parkNanos(PAUSE_NANOS);
        return endsAt - System.nanoTime() > 0;
    }
}
