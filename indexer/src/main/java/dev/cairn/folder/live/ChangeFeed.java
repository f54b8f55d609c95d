package dev.cairn.folder.live;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.folder.EngineServices;
import dev.cairn.source.disk.RuleSources;
import dev.cairn.source.disk.Watcher;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Decides when a folder is scanned: after a burst of the watcher's reports, at intervals, and before a query. */
final class ChangeFeed implements AutoCloseable {
    /** A stream of edits that never pauses is still indexed after this many debounce times. */
    private static final int LONGEST_WAIT = 2;
    /** Without a watcher, scans that queries set off take at most this share of the time. */
    private static final int IDLE_TIMES_SCAN = 5;

    private static final long QUICK_SCAN_NANOS = Duration.ofMillis(200).toNanos();

    private final Path root;
    private final ScanQueue queue;
    private final RuleSources rules;
    private final EngineServices services;
    private final Set<String> gathered = new HashSet<>();
    private final Backoff retries = new Backoff();
    private @Nullable Watcher watcher;
    private long firstReport;
    private long lastReport;
    private long lastScanEnded = System.nanoTime();
    private long lastScanNanos;
    private long nextRoutineScan;

    ChangeFeed(Path root, ScanQueue queue, RuleSources rules, EngineServices services) {
        this.rules = rules;
        this.root = root;
        this.queue = queue;
        this.services = services;
        this.nextRoutineScan = System.nanoTime() + interval();
    }

    /** The caller then scans the whole folder, which registers its sub-folders. */
    synchronized void startWatching() {
        if (watcher == null && services.engine().watch()) {
            watcher = new Watcher(root, services.registrar());
        }
    }

    synchronized void listing(String folder) {
        if (watcher != null) {
            watcher.watch(folder);
        }
    }

    /** What it took to walk the whole folder, reading no file: the cost of a scan that finds nothing. */
    synchronized void walkedAll(long nanos) {
        lastScanEnded = System.nanoTime();
        lastScanNanos = nanos;
    }

    synchronized void scannedAll() {
        nextRoutineScan = System.nanoTime() + interval();
        retries.reset();
    }

    /** A full disk or a lost mount may recover at any time; a folder past a limit is not scanned again and again. */
    synchronized void scanFailed(CairnException cause) {
        nextRoutineScan = System.nanoTime()
                + (cause.code() == ErrorCode.LIMIT_EXCEEDED
                        ? interval()
                        : retries.next().toNanos());
    }

    synchronized Optional<String> trouble() {
        return watcher == null ? Optional.empty() : watcher.trouble();
    }

    synchronized boolean isGathering() {
        return !gathered.isEmpty();
    }

    /** Called several times a second. */
    synchronized void tick(boolean inUse) {
        long now = System.nanoTime();
        Set<String> reported = watcher == null ? Set.of() : watcher.poll();
        if (!reported.isEmpty()) {
            firstReport = gathered.isEmpty() ? now : firstReport;
            lastReport = now;
            gathered.addAll(reported);
        }
        long debounce = TimeUnit.MILLISECONDS.toNanos(services.engine().debounceMillis());
        if (!gathered.isEmpty() && (now - lastReport >= debounce || now - firstReport >= LONGEST_WAIT * debounce)) {
            queueGathered();
        }
        if (inUse && now - nextRoutineScan >= 0 && queue.followsChanges()) {
            nextRoutineScan = now + interval();
            if (rules.takeChange()) {
                queue.request(Set.of(""));
            } else {
                queue.requestQuietly(Set.of(""));
            }
        }
    }

    /** Queues every change of the rules, and every one that the watcher knows of, without waiting for a burst to end. */
    synchronized void flush() {
        if (watcher != null) {
            gathered.addAll(watcher.drain());
        }
        queueGathered();
    }

    /** Asks for a scan that someone waits for: of a path, or of everything if the rules have changed. */
    synchronized void requestThorough(String path) {
        queue.requestThorough(rules.takeChange() ? "" : path);
    }

    /**
     * Like {@link #flush}; where a watcher should report changes and cannot, it scans instead.
     *
     * @return false if there may be changes that are not queued
     */
    synchronized boolean flushForQuery(boolean wantsWatching) {
        flush();
        boolean unwatched = wantsWatching && (watcher == null || !watcher.isReliable());
        CairnException failure = queue.failure();
        boolean mayHaveRecovered = failure != null && failure.code() != ErrorCode.LIMIT_EXCEEDED;
        boolean worthwhile = mayHaveRecovered ? !queue.isPending() : unwatched && isScanAffordable();
        if (worthwhile && queue.followsChanges()) {
            queue.request(Set.of(""));
        }
        return queue.followsChanges() && (!unwatched || worthwhile);
    }

    @Override
    public synchronized void close() {
        if (watcher != null) {
            watcher.close();
            watcher = null;
        }
    }

    private boolean isScanAffordable() {
        return lastScanNanos < QUICK_SCAN_NANOS || System.nanoTime() - lastScanEnded > IDLE_TIMES_SCAN * lastScanNanos;
    }

    private void queueGathered() {
        CairnException failure = queue.failure();
        if (failure != null && failure.code() == ErrorCode.LIMIT_EXCEEDED && !isScanAffordable()) {
            // Any change now means a scan of everything, which a busy home folder would set off without pause.
            return;
        }
        if (queue.followsChanges()) {
            queue.request(rules.takeChange() ? Set.of("") : Set.copyOf(gathered));
        }
        gathered.clear();
    }

    private long interval() {
        return TimeUnit.SECONDS.toNanos(services.engine().scanIntervalSeconds());
    }
}
