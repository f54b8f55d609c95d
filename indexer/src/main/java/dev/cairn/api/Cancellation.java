package dev.cairn.api;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** A flag that one thread raises and a working thread checks between steps. Threads are never interrupted. */
public final class Cancellation {
    private final CountDownLatch raised = new CountDownLatch(1);

    public void cancel() {
        raised.countDown();
    }

    public boolean isCancelled() {
        return raised.getCount() == 0;
    }

    /** Throws {@link ErrorCode#CANCELLED} once the flag is raised. */
    public void check() {
        if (isCancelled()) {
            throw ErrorCode.CANCELLED.failure("The work was cancelled.");
        }
    }

    /** Sleeps, and throws {@link ErrorCode#CANCELLED} as soon as the flag is raised. */
    public void pause(Duration duration) {
        try {
            if (!raised.await(duration.toMillis(), TimeUnit.MILLISECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            cancel();
        }
        check();
    }
}
