package dev.cairn.core;

import com.google.common.base.Throwables;
import dev.cairn.api.Cancellation;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Spreads work over the cores. The caller works too, so a small job never queues behind a large one. */
public final class Workers implements AutoCloseable {
    private final int threads;
    private final ExecutorService pool;

    public Workers(int threads) {
        this.threads = threads;
        this.pool = Executors.newCachedThreadPool(Threads.named("worker"));
    }

    /** Runs the action on every item, and returns or throws only once none is running. */
    public <T> void forEach(List<T> items, Cancellation cancellation, Consumer<T> action) {
        AtomicInteger next = new AtomicInteger();
        together(Math.min(threads, items.size()), () -> {
            try {
                for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
                    cancellation.check();
                    action.accept(items.get(i));
                }
            } finally {
                next.set(items.size());
            }
        });
    }

    /** Runs a task on several threads at once, the caller's among them, and throws the first failure once all have ended. */
    public void together(int copies, Runnable task) {
        CompletableFuture<?>[] runs = new CompletableFuture<?>[Math.max(1, copies)];
        for (int other = 1; other < runs.length; other++) {
            runs[other] = CompletableFuture.runAsync(task, pool);
        }
        runs[0] = CompletableFuture.runAsync(task, Runnable::run);
        try {
            CompletableFuture.allOf(runs).join();
        } catch (CompletionException e) {
            Throwables.throwIfUnchecked(Objects.requireNonNullElse(e.getCause(), e));
            throw e;
        }
    }

    @Override
    public void close() {
        pool.shutdown();
    }
}
