package dev.cairn.folder.live;

import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** When a folder was last in use, and whether it has released its memory since. Times are in nanoseconds. Thread-safe. */
final class IdleState {
    private static final Logger LOG = LoggerFactory.getLogger(IdleState.class);

    private final Runnable releaseMemory;
    private volatile long lastAsked;
    private volatile long lastActive;
    private volatile boolean released;

    IdleState(long now, Runnable releaseMemory) {
        this.releaseMemory = releaseMemory;
        this.lastAsked = now;
        this.lastActive = now;
    }

    /** Before a query. It waits for a release that has begun, and calls off one that has not. */
    synchronized void asked(long now) {
        lastAsked = now;
        worked(now);
    }

    void worked(long now) {
        lastActive = now;
        released = false;
    }

    long lastAsked() {
        return lastAsked;
    }

    boolean isReleased() {
        return released;
    }

    /** One that was released comes due again, for what a status or a routine scan has opened since. */
    boolean isDue(long now, Duration pause) {
        return now - lastActive >= pause.toNanos();
    }

    /** Returns whether the folder had been in use since its last release. */
    synchronized boolean release(long dueAt) {
        if (lastActive - dueAt > 0) {
            return false;
        }
        boolean first = !released;
        released = true;
        lastActive = dueAt;
        try {
            releaseMemory.run();
        } catch (RuntimeException e) {
            LOG.debug("Cannot release a folder's memory", e);
        }
        return first;
    }
}
