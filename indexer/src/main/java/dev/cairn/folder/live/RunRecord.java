package dev.cairn.folder.live;

import dev.cairn.api.Progress;
import dev.cairn.api.StatusResult;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The times and counts of one scan and its jobs. Thread-safe. */
public final class RunRecord {
    private final String id;
    private final Instant started = now();
    private final long embeddedBefore;
    private final Map<String, Progress> progress = new LinkedHashMap<>();
    private final Map<String, Long> nanos = new HashMap<>();
    private SyncPass.Counts counts = SyncPass.Counts.NONE;
    private @Nullable Instant finished;
    private @Nullable String stage;
    private long stageBegan;

    RunRecord(String id, long embeddedBefore) {
        this.id = id;
        this.embeddedBefore = embeddedBefore;
    }

    public String id() {
        return id;
    }

    /** The stages of the scan, in the order in which they began. */
    public synchronized List<StatusResult.Stage> stages() {
        return progress.values().stream()
                .map(one -> {
                    boolean running = one.stage().equals(stage);
                    long elapsed = nanos.getOrDefault(one.stage(), 0L) + (running ? System.nanoTime() - stageBegan : 0);
                    return new StatusResult.Stage(
                            one.stage(),
                            running,
                            one.done(),
                            one.total(),
                            TimeUnit.NANOSECONDS.toMillis(elapsed),
                            null);
                })
                .toList();
    }

    /** Whether its scan has found anything to index. */
    public synchronized boolean foundChanges() {
        return counts.touched() > 0;
    }

    synchronized StatusResult.Run describe(long embedded) {
        return new StatusResult.Run(
                id,
                started.toString(),
                finished == null ? null : finished.toString(),
                Duration.between(started, finished == null ? now() : finished).toMillis(),
                counts.scanned(),
                counts.changed(),
                counts.renamed(),
                counts.deleted(),
                Math.max(0, embedded - embeddedBefore));
    }

    synchronized void report(Progress now) {
        if (!now.stage().equals(stage)) {
            leaveStage();
            stage = now.stage();
            stageBegan = System.nanoTime();
        }
        progress.put(now.stage(), now);
    }

    synchronized void leaveStage() {
        if (stage != null) {
            nanos.merge(stage, System.nanoTime() - stageBegan, Long::sum);
            stage = null;
        }
    }

    synchronized void count(SyncPass.Counts more) {
        counts = counts.plus(more);
    }

    synchronized void finish() {
        if (finished == null) {
            finished = now();
        }
    }

    synchronized boolean isFinished() {
        return finished != null;
    }

    private static Instant now() {
        return Instant.now().truncatedTo(ChronoUnit.MILLIS);
    }
}
