package dev.cairn.folder.live;

import dev.cairn.core.FreeMemory;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;

/** Decides when open folders release their memory. One thread calls {@link #tick}. */
final class IdleFolders {
    /** The folder that was asked last is the likeliest to be asked next, so it may pause this many times as long. */
    private static final int FAVOURITE_FACTOR = 10;

    private final Duration after;
    private final Executor threads;
    private final AtomicBoolean releasing = new AtomicBoolean();

    IdleFolders(Duration after, Executor threads) {
        this.after = after;
        this.threads = threads;
    }

    /** @param now on the scale of {@link System#nanoTime} */
    void tick(List<IdleState> open, long now) {
        List<IdleState> due = due(open, now);
        if (!due.isEmpty() && releasing.compareAndSet(false, true)) {
            threads.execute(() -> {
                try {
                    boolean anyWasInUse = false;
                    for (IdleState state : due) {
                        anyWasInUse |= state.release(now);
                    }
                    if (anyWasInUse) {
                        FreeMemory.release();
                    }
                } finally {
                    releasing.set(false);
                }
            });
        }
    }

    private List<IdleState> due(List<IdleState> all, long now) {
        IdleState favourite = all.stream()
                .reduce((one, other) -> other.lastAsked() - one.lastAsked() > 0 ? other : one)
                .orElse(null);
        return all.stream()
                .filter(state ->
                        state.isDue(now, state.equals(favourite) ? after.multipliedBy(FAVOURITE_FACTOR) : after))
                .toList();
    }
}
