package dev.cairn.folder.live;

import dev.cairn.core.BackgroundJob;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.QueryContext;
import dev.cairn.projection.ngrams.NgramIndex;
import dev.cairn.projection.vectors.FolderVectors;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A folder's background jobs: those that every front shares, and those that belong to some fronts' models. Thread-safe. */
final class FolderJobs {
    /** A job that runs for the fronts that hold it. */
    private static final class Held {
        final JobRunner runner;
        final boolean outlivesFronts;
        final Runnable close;
        int holders;

        Held(JobRunner runner, boolean outlivesFronts, Runnable close) {
            this.runner = runner;
            this.outlivesFronts = outlivesFronts;
            this.close = close;
        }
    }

    private final EngineServices services;
    private final ScanQueue queue;
    private final Consumer<Throwable> onFailure;
    private final List<JobRunner> shared = new CopyOnWriteArrayList<>();
    private final Map<String, Held> held = new ConcurrentHashMap<>();

    FolderJobs(EngineServices services, ScanQueue queue, Consumer<Throwable> onFailure) {
        this.onFailure = onFailure;
        this.services = services;
        this.queue = queue;
    }

    void share(BackgroundJob job) {
        shared.add(runnerOf(job));
    }

    /**
     * Starts the job of this key unless it runs.
     *
     * @param outlivesFronts false for one that needs a front's key, and so ends with its last holder
     */
    synchronized <T extends BackgroundJob> void hold(
            String key, Supplier<T> open, boolean outlivesFronts, Consumer<T> close) {
        Held entry = held.get(key);
        if (entry == null) {
            T job = open.get();
            entry = new Held(runnerOf(job), outlivesFronts, () -> close.accept(job));
            held.put(key, entry);
        }
        entry.holders++;
    }

    synchronized void release(String key) {
        Held entry = held.get(key);
        if (entry != null && --entry.holders == 0 && !entry.outlivesFronts) {
            held.remove(key);
            entry.runner.stop();
            entry.close.run();
        }
    }

    /** The shared jobs, and those of these keys. */
    List<JobRunner> seenBy(Collection<String> keys) {
        return Stream.concat(
                        shared.stream(),
                        keys.stream().map(held::get).filter(Objects::nonNull).map(entry -> entry.runner))
                .toList();
    }

    List<JobRunner> all() {
        return seenBy(held.keySet());
    }

    boolean isEmbedding() {
        return isWorking(all(), FolderVectors.class);
    }

    private static boolean isWorking(List<JobRunner> runners, Class<? extends BackgroundJob> kind) {
        return runners.stream()
                .anyMatch(runner -> kind.isInstance(runner.job()) && runner.error() == null && runner.isPending());
    }

    /** Jobs follow a whole scan: there is no point in embedding what is about to be found gone. */
    void wake() {
        if (queue.covers(QueryContext.Need.EDGES) && !queue.isCancelled()) {
            all().forEach(JobRunner::wake);
        }
    }

    synchronized void close() {
        all().forEach(JobRunner::pause);
        all().forEach(JobRunner::stop);
        held.values().forEach(entry -> entry.close.run());
        held.clear();
    }

    /** Embedding takes every core, and far longer than the n-grams, without which an exact search reads every file. */
    private JobRunner runnerOf(BackgroundJob job) {
        BooleanSupplier mustYield = job instanceof FolderVectors
                ? () -> queue.isWorking() || isWorking(shared, NgramIndex.class)
                : queue::isWorking;
        return new JobRunner(job, services.threads(), mustYield, onFailure);
    }
}
