package dev.cairn.model.embed;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Hashes;
import dev.cairn.core.Json;
import dev.cairn.core.Threads;
import dev.cairn.core.config.DataDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Measures each model's scale once, on a thread of its own, and keeps it in the cache folder. */
final class CosineScales implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(CosineScales.class);

    private final Path folder;
    private final Map<Path, CompletableFuture<CosineScale>> scales = new HashMap<>();
    private boolean closed;

    CosineScales(DataDirectory data) {
        this.folder = data.cache().resolve("cosine-scales");
    }

    /**
     * A measurement that failed is made again.
     *
     * @param model all that the scale depends on
     */
    synchronized CompletableFuture<CosineScale> start(String model, Probes probes, Supplier<CosineScale> measure) {
        Path file = folder.resolve(Long.toHexString(Hashes.key(model + probes.definition)) + ".json");
        return scales.compute(
                file,
                (unused, known) -> known != null && !known.isCompletedExceptionally()
                        ? known
                        : CompletableFuture.supplyAsync(
                                () -> readOrMeasure(file, measure),
                                task -> Threads.named("embed-scale")
                                        .newThread(task)
                                        .start()));
    }

    /** The measurement goes on after this has given up. */
    static CosineScale await(CompletableFuture<CosineScale> scale, Duration patience) {
        try {
            return scale.get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw ErrorCode.MODEL_UNAVAILABLE.failure(cause, "%s", CairnException.describe(cause));
        } catch (TimeoutException e) {
            throw ErrorCode.MODEL_UNAVAILABLE.failure(
                    e, "The embedding model is still being calibrated, which happens once. Try again shortly.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw ErrorCode.MODEL_UNAVAILABLE.failure(e, "The engine is stopping. Try again.");
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
    }

    private CosineScale readOrMeasure(Path file, Supplier<CosineScale> measure) {
        try {
            CosineScale stored = Json.MAPPER.readValue(file.toFile(), CosineScale.class);
            if (stored != null && stored.slope() > 0) {
                return stored;
            }
        } catch (IOException e) {
            LOG.debug("No scale of cosines is stored: {}", CairnException.describe(e));
        }
        CosineScale measured = measure.get();
        store(file, measured);
        return measured;
    }

    /** A torn file does not parse, and so is measured again. */
    private synchronized void store(Path file, CosineScale scale) {
        try {
            if (!closed) {
                Files.createDirectories(folder);
                Files.writeString(file, Json.write(scale));
            }
        } catch (IOException e) {
            LOG.warn("Cannot keep the embedding model's scale: {}", CairnException.describe(e));
        }
    }
}
