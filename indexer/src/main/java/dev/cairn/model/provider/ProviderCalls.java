package dev.cairn.model.provider;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Threads;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * Runs requests under a deadline and a cancellation. The HTTP client's own time-out ends with the reply's headers, so
 * it would wait for ever on a body that stalls. Give LangChain4j's models {@code maxRetries(0)}: it logs what it retries.
 */
public final class ProviderCalls {
    private static final int ATTEMPTS = 3;
    private static final Duration FIRST_PAUSE = Duration.ofMillis(200);
    private static final long POLL_MILLIS = 50;
    private static final ExecutorService CALLERS = Executors.newCachedThreadPool(Threads.named("provider"));

    private ProviderCalls() {}

    public static <T> T once(Endpoint endpoint, Duration timeout, Cancellation cancellation, Callable<T> request)
            throws ProviderFailure {
        cancellation.check();
        long deadline = System.nanoTime() + timeout.toNanos();
        Future<T> reply = CALLERS.submit(request);
        try {
            while (true) {
                try {
                    return reply.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillWaiting) {
                    cancellation.check();
                    if (System.nanoTime() - deadline > 0) {
                        throw ProviderFailure.timedOut(endpoint);
                    }
                }
            }
        } catch (ExecutionException e) {
            throw ProviderFailure.of(endpoint, Objects.requireNonNullElse(e.getCause(), e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw ErrorCode.CANCELLED.failure(e, "The work was cancelled.");
        } finally {
            // An interrupt is how the HTTP client is told to drop its connection.
            reply.cancel(true);
        }
    }

    /** Tries a few times, with growing pauses, while the failure is transient. The time-out is each attempt's. */
    public static <T> T retrying(Endpoint endpoint, Duration timeout, Cancellation cancellation, Callable<T> request)
            throws ProviderFailure {
        return retrying(endpoint, () -> timeout, cancellation, request);
    }

    /** Like {@link #retrying}, with one time-out for all attempts. */
    public static <T> T retryingWithin(
            Endpoint endpoint, Duration timeout, Cancellation cancellation, Callable<T> request)
            throws ProviderFailure {
        long start = System.nanoTime();
        return retrying(endpoint, () -> timeout.minusNanos(System.nanoTime() - start), cancellation, request);
    }

    private static <T> T retrying(
            Endpoint endpoint, Supplier<Duration> timeout, Cancellation cancellation, Callable<T> request)
            throws ProviderFailure {
        Duration pause = FIRST_PAUSE;
        for (int attempt = 1; ; attempt++) {
            try {
                return once(endpoint, timeout.get(), cancellation, request);
            } catch (ProviderFailure e) {
                if (attempt == ATTEMPTS || !e.isTransient()) {
                    throw e;
                }
            }
            cancellation.pause(pause);
            pause = pause.multipliedBy(3);
        }
    }
}
