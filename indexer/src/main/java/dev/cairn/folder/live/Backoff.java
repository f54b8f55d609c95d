package dev.cairn.folder.live;

import java.time.Duration;

/** Waits that double from a quarter of a second to half a minute. */
final class Backoff {
    private static final long FIRST_MILLIS = 250;
    private static final long LONGEST_MILLIS = 30_000;

    private long millis = FIRST_MILLIS;

    synchronized Duration next() {
        Duration wait = Duration.ofMillis(millis);
        millis = Math.min(LONGEST_MILLIS, 2 * millis);
        return wait;
    }

    synchronized void reset() {
        millis = FIRST_MILLIS;
    }
}
