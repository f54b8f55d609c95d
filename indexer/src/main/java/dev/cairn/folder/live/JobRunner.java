package dev.cairn.folder.live;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Progress;
import dev.cairn.api.StatusResult;
import dev.cairn.core.BackgroundJob;
import dev.cairn.core.ResourceLimits;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs one background job whenever it has work, and tries a failed step again with backoff. A job that keeps failing is
 * still tried, but is no longer pending, so that nobody waits for it for ever. Thread-safe.
 */
public final class JobRunner {
    private static final Logger LOG = LoggerFactory.getLogger(JobRunner.class);
    private static final Duration YIELD_PAUSE = Duration.ofMillis(25);
    private static final Duration RETRY_POLL = Duration.ofMillis(250);
    private static final Duration FAILING_LIMIT = Duration.ofSeconds(30);

    /** Time alone proves nothing, since the machine may have slept. */
    private static final int LEAST_ATTEMPTS = 3;

    private final BackgroundJob job;
    private final ExecutorService threads;
    private final BooleanSupplier mustYield;
    private final Consumer<Throwable> onFailure;
    private final Duration failingLimit;
    private final Backoff backoff = new Backoff();
    private final AtomicLong busyNanos = new AtomicLong();
    private Cancellation cancellation = new Cancellation();
    private CompletableFuture<Void> running = CompletableFuture.completedFuture(null);
    private volatile @Nullable String error;
    private volatile boolean keepsFailing;
    private volatile boolean retryNow;
    private int failures;
    private long failingSinceNanos;

    JobRunner(BackgroundJob job, ExecutorService threads, BooleanSupplier mustYield, Consumer<Throwable> onFailure) {
        this(job, threads, mustYield, onFailure, FAILING_LIMIT);
    }

    JobRunner(
            BackgroundJob job,
            ExecutorService threads,
            BooleanSupplier mustYield,
            Consumer<Throwable> onFailure,
            Duration failingLimit) {
        this.failingLimit = failingLimit;
        this.job = job;
        this.threads = threads;
        this.mustYield = mustYield;
        this.onFailure = onFailure;
    }

    public BackgroundJob job() {
        return job;
    }

    /** Why the last step failed, until one succeeds. */
    public @Nullable String error() {
        return error;
    }

    public synchronized boolean isPending() {
        return (!running.isDone() && error == null) || (!keepsFailing && job.hasWork());
    }

    /** Whether its work has failed for so long that it is no longer pending. */
    public boolean isFailing() {
        return keepsFailing && job.hasWork();
    }

    /** Whether work is left undone: the job gave up on some of it, or keeps failing. */
    public boolean hasFailed() {
        return isFailing() || !job.problems().isEmpty();
    }

    public StatusResult.Stage stage() {
        Progress progress = job.progress();
        return new StatusResult.Stage(
                progress.stage(),
                isPending(),
                progress.done(),
                progress.total(),
                TimeUnit.NANOSECONDS.toMillis(busyNanos.get()),
                error);
    }

    synchronized void wake() {
        if (running.isDone() && !cancellation.isCancelled() && job.hasWork()) {
            Cancellation own = cancellation;
            running = CompletableFuture.runAsync(() -> work(own), threads);
        }
    }

    /** For a new run: undoes {@link #pause}, counts time afresh, and gives a failing job its next attempt now. */
    synchronized void resume() {
        busyNanos.set(0);
        keepsFailing = false;
        retryNow = true;
        if (cancellation.isCancelled()) {
            cancellation = new Cancellation();
        }
    }

    synchronized void pause() {
        cancellation.cancel();
    }

    /** Pauses, and returns once the step in progress has ended. */
    void stop() {
        CompletableFuture<Void> ending;
        synchronized (this) {
            pause();
            ending = running;
        }
        ending.join();
    }

    private void work(Cancellation own) {
        try {
            while (!own.isCancelled() && job.hasWork()) {
                if (mustYield.getAsBoolean()) {
                    own.pause(YIELD_PAUSE);
                } else if (!step(own)) {
                    backOff(own);
                }
            }
            succeeded();
        } catch (RuntimeException | Error e) {
            LOG.debug("A job stopped", e);
        }
    }

    private boolean step(Cancellation own) {
        long began = System.nanoTime();
        try {
            retryNow = false;
            job.step(own);
            succeeded();
            return true;
        } catch (RuntimeException | Error e) {
            own.check();
            onFailure.accept(e);
            failed(e, began);
            LOG.warn(
                    "The {} job will try again: {}",
                    job.progress().stage(),
                    error,
                    e instanceof CairnException ? null : e);
            return false;
        } finally {
            busyNanos.addAndGet(System.nanoTime() - began);
        }
    }

    private void backOff(Cancellation own) {
        for (long turns = backoff.next().dividedBy(RETRY_POLL); turns > 0 && !retryNow; turns--) {
            own.pause(RETRY_POLL);
        }
    }

    private synchronized void succeeded() {
        error = null;
        failures = 0;
        keepsFailing = false;
        backoff.reset();
    }

    private synchronized void failed(Throwable cause, long beganNanos) {
        error = explain(cause);
        if (failures++ == 0) {
            failingSinceNanos = beganNanos;
        }
        // A run that began during this step gets an attempt of its own.
        keepsFailing = !retryNow
                && failures >= LEAST_ATTEMPTS
                && System.nanoTime() - failingSinceNanos >= failingLimit.toNanos();
    }

    private static String explain(Throwable cause) {
        String described = CairnException.describe(cause);
        if (cause instanceof CairnException known && known.code() != ErrorCode.STORE_FAILURE) {
            return described;
        }
        String remedy = cause instanceof OutOfMemoryError memory
                ? ". " + ResourceLimits.remedy(memory)
                : cause instanceof CairnException ? "" : ". Run `cairn doctor`; the engine's log has the details.";
        return ResourceLimits.ofThisProcess().addTo(described + remedy);
    }
}
