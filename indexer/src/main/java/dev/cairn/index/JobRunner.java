package dev.cairn.index;

import dev.cairn.api.StatusResult;
import dev.cairn.core.BackgroundJob;
import dev.cairn.core.CairnException;
import dev.cairn.core.Cancellation;
import dev.cairn.core.Progress;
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

/** Runs one background job whenever it has work, and tries a failed step again with backoff. Thread-safe. */
public final class JobRunner {
    private static final Logger LOG = LoggerFactory.getLogger(JobRunner.class);
    private static final Duration STAND_BACK = Duration.ofMillis(25);

    private final BackgroundJob job;
    private final ExecutorService threads;
    private final BooleanSupplier mustStandBack;
    private final Consumer<Throwable> onFailure;
    private final Backoff backoff = new Backoff();
    private final AtomicLong busyNanos = new AtomicLong();
    private Cancellation cancellation = new Cancellation();
    private CompletableFuture<Void> running = CompletableFuture.completedFuture(null);
    private volatile @Nullable String error;

    JobRunner(
            BackgroundJob job, ExecutorService threads, BooleanSupplier mustStandBack, Consumer<Throwable> onFailure) {
        this.job = job;
        this.threads = threads;
        this.mustStandBack = mustStandBack;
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
        return (!running.isDone() && error == null) || job.hasWork();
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

    /** For a new run: undoes {@link #pause}, and counts time afresh. */
    synchronized void resume() {
        busyNanos.set(0);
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
                if (mustStandBack.getAsBoolean()) {
                    own.pause(STAND_BACK);
                } else if (!step(own)) {
                    own.pause(backoff.next());
                }
            }
            error = null;
        } catch (RuntimeException | Error e) {
            LOG.debug("A job stopped", e);
        }
    }

    private boolean step(Cancellation own) {
        long began = System.nanoTime();
        try {
            job.step(own);
            error = null;
            backoff.reset();
            return true;
        } catch (RuntimeException | Error e) {
            own.check();
            onFailure.accept(e);
            error = CairnException.describe(e);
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
}
