package dev.cairn.media.jobs;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives the one worker to the folder whose next file ranks highest; among equals, to the one that had it longest ago. */
public final class WorkerLock {
    /** A folder that has stopped asking, because it is paused or closed, holds nobody up for longer than this. */
    private static final Duration BID_LIFE = Duration.ofSeconds(1);

    private record Bid(long rank, long servedAs, long placedAt) {}

    private final Map<Object, Bid> bids = new HashMap<>();
    private @Nullable Object holder;
    private long served;

    /** Never blocks: a folder that is refused asks again shortly. */
    synchronized boolean take(Object folder, long rank) {
        long now = System.nanoTime();
        Bid earlier = bids.get(folder);
        Bid own = new Bid(rank, earlier == null ? 0 : earlier.servedAs(), now);
        bids.put(folder, own);
        if (holder != null) {
            return false;
        }
        bids.values().removeIf(bid -> now - bid.placedAt() > BID_LIFE.toNanos());
        if (bids.values().stream()
                .anyMatch(bid -> bid.rank() > rank || (bid.rank() == rank && bid.servedAs() < own.servedAs()))) {
            return false;
        }
        holder = folder;
        return true;
    }

    /** A folder with more to do keeps its place in line. */
    synchronized void release(Object folder, boolean hasMore) {
        Bid bid = bids.remove(folder);
        if (bid != null && hasMore) {
            bids.put(folder, new Bid(bid.rank(), ++served, System.nanoTime()));
        }
        holder = null;
    }
}
