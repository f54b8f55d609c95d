package dev.cairn.folder.live;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.folder.QueryContext.Need;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The paths that wait to be scanned, and how far the scans have come. Each request takes a ticket; a query waits until
 * the tickets that were out when it began are served. Thread-safe.
 */
public final class ScanQueue {

    /**
     * One round of work for the scanning thread.
     *
     * @param thorough whether someone asked for it, so that failed files are tried again
     */
    record Round(Set<String> paths, long ticket, boolean thorough, Cancellation cancellation) {}

    private final Set<String> waiting = new HashSet<>();
    private final Runnable startThread;
    private Cancellation cancellation = new Cancellation();
    private long issued;
    private long lastThorough;
    private long wordsServed;
    private long firstEdgesServed;
    private long edgesServed;
    private boolean working;
    private boolean cancelled;
    private boolean closed;
    private boolean covered;

    /** Whether a round that holds no ticket has found changes, whose edges are still to come. */
    private boolean linkingQuietly;

    private @Nullable CairnException failure;

    ScanQueue(Runnable startThread) {
        this.startThread = startThread;
    }

    /** Why the last round failed. */
    public synchronized @Nullable CairnException failure() {
        return failure;
    }

    public synchronized boolean isCancelled() {
        return cancelled;
    }

    /** Whether the whole folder has what a query needs, as of the last scan that was asked for. */
    public synchronized boolean covers(Need need) {
        return covered && (need == Need.EDGES ? edgesServed : firstEdgesServed) >= lastThorough && failure == null;
    }

    public synchronized boolean isPending() {
        return edgesServed < issued || linkingQuietly;
    }

    /** Waits for the tickets that are out now, calling {@code meanwhile} several times a second. False if time ran out. */
    public boolean await(Need need, long deadlineNanos, Cancellation caller, Runnable meanwhile) {
        long ticket = issued();
        while (!waitBriefly(need, ticket)) {
            caller.check();
            if (System.nanoTime() - deadlineNanos >= 0) {
                return false;
            }
            meanwhile.run();
        }
        return true;
    }

    synchronized boolean wasAskedFor() {
        return lastThorough > 0;
    }

    /** A cancelled scan stays as it was left. Where only the slow jobs were cancelled, words and edges are kept true. */
    synchronized boolean followsChanges() {
        return !cancelled || covered;
    }

    /** For a run that someone asked for; it ends a cancellation. */
    synchronized void requestThorough(String path) {
        lastThorough = issued + 1;
        request(Set.of(cancelled || !covered ? "" : path));
        cancelled = false;
    }

    synchronized void request(Set<String> paths) {
        if (!paths.isEmpty() && !closed) {
            issued++;
            requestQuietly(paths);
        }
    }

    /** For a routine scan, which no query waits for. */
    synchronized void requestQuietly(Set<String> paths) {
        waiting.addAll(paths);
        if (!working && !closed) {
            working = true;
            startThread.run();
        }
    }

    synchronized void cancel() {
        covered &= edgesServed >= lastThorough;
        cancelled = true;
        if (!covered || closed) {
            cancellation.cancel();
            cancellation = new Cancellation();
            waiting.clear();
            served(issued);
        }
    }

    /** Returns once the scanning thread has ended. */
    synchronized void close() {
        closed = true;
        cancel();
        while (working) {
            pause();
        }
    }

    synchronized boolean isWorking() {
        return working;
    }

    synchronized boolean hasWaiting() {
        return !waiting.isEmpty();
    }

    /** The thread must end when this is empty. After a failure only a scan of everything proves anything. */
    synchronized Optional<Round> next() {
        if (waiting.isEmpty() || closed) {
            working = false;
            notifyAll();
            return Optional.empty();
        }
        Round round = new Round(
                failure == null ? Set.copyOf(waiting) : Set.of(""), issued, lastThorough > wordsServed, cancellation);
        waiting.clear();
        return Optional.of(round);
    }

    synchronized void wordsDone(Round round, boolean edgesFollow) {
        linkingQuietly = edgesFollow
                && round.ticket() <= edgesServed
                && !round.cancellation().isCancelled();
        covered |= round.paths().contains("") && !round.cancellation().isCancelled();
        failure = null;
        wordsServed = Math.max(wordsServed, round.ticket());
        notifyAll();
    }

    synchronized void firstEdgesDone(Round round) {
        firstEdgesServed = Math.max(firstEdgesServed, round.ticket());
        notifyAll();
    }

    synchronized void edgesDone(Round round) {
        served(round.ticket());
    }

    synchronized void failed(Round round, CairnException cause) {
        if (!round.cancellation().isCancelled()) {
            failure = cause;
        }
        served(round.ticket());
    }

    private void served(long ticket) {
        linkingQuietly = false;
        wordsServed = Math.max(wordsServed, ticket);
        firstEdgesServed = Math.max(firstEdgesServed, ticket);
        edgesServed = Math.max(edgesServed, ticket);
        notifyAll();
    }

    private synchronized long issued() {
        return issued;
    }

    private synchronized boolean waitBriefly(Need need, long ticket) {
        if (!isServed(need, ticket)) {
            pause();
        }
        return isServed(need, ticket);
    }

    /** Ranking reads the graph too, so a scan that was asked for is awaited with its first edges. */
    private boolean isServed(Need need, long ticket) {
        return need == Need.EDGES
                ? edgesServed >= ticket && !linkingQuietly
                : wordsServed >= ticket && firstEdgesServed >= Math.min(ticket, lastThorough);
    }

    @SuppressWarnings("WaitNotInLoop") // Its callers loop.
    private void pause() {
        try {
            wait(100);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw ErrorCode.CANCELLED.failure(e, "The call was interrupted.");
        }
    }
}
