package dev.cairn.folder.dependencies;

import com.google.common.collect.Streams;
import dev.cairn.api.Cancellation;
import dev.cairn.catalog.Catalog;
import dev.cairn.core.Json;
import dev.cairn.folder.EngineServices;
import dev.cairn.link.Lists;
import dev.cairn.source.Item;
import dev.cairn.source.packages.PackageSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Indexes the batches that searches ask for, on one thread, the latest search's first. Thread-safe. */
final class IndexQueue implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(IndexQueue.class);
    /** Bounds what the words must do again after a crash. */
    private static final int FILES_PER_COMMIT = 2_000;

    private record Job(Batch batch, CompletableFuture<Batch.Outcome> outcome) {}

    private final PackageStore store;
    private final EngineServices services;
    private final Cancellation stop = new Cancellation();
    private final Deque<Job> waiting = new ArrayDeque<>();
    /** With those that are being worked on. */
    private final Map<Batch, Job> jobs = new HashMap<>();

    private @Nullable CompletableFuture<Void> run;
    private volatile PackageStore.@Nullable Open caughtUp;

    IndexQueue(PackageStore store, EngineServices services) {
        this.store = store;
        this.services = services;
    }

    /** Each is complete once its files can be searched. */
    synchronized List<CompletableFuture<Batch.Outcome>> add(List<Batch> batches) {
        stop.check();
        Set<Job> idle = new HashSet<>(waiting);
        List<Job> asked = new ArrayList<>();
        Set<Job> next = new LinkedHashSet<>();
        for (Batch batch : batches) {
            Job known = batch.name() == null ? null : jobs.get(batch);
            Job job = known == null ? new Job(batch, new CompletableFuture<>()) : known;
            jobs.put(batch, job);
            asked.add(job);
            if (known == null || idle.contains(known)) {
                next.add(job);
            }
        }
        next.addAll(waiting);
        waiting.clear();
        waiting.addAll(next);
        if (run == null && !waiting.isEmpty()) {
            run = CompletableFuture.runAsync(this::work, services.threads());
        }
        return asked.stream().map(Job::outcome).toList();
    }

    /** Whether the words hold every batch that has a note. After a crash they lack some, until any batch has run. */
    boolean hasWords() {
        return store.open().equals(caughtUp);
    }

    synchronized boolean isBusy() {
        return run != null;
    }

    /** Stops between two commits. The next search asks again for what is left. */
    @Override
    public void close() {
        CompletableFuture<Void> running;
        synchronized (this) {
            stop.cancel();
            running = run;
        }
        if (running != null) {
            running.join();
        }
    }

    private void work() {
        int uncommitted = 0;
        for (List<Job> step = take(List.of()); !step.isEmpty(); step = take(step)) {
            try {
                stop.check();
                PackageStore.Open stores = store.open();
                List<Batch.Outcome> outcomes = index(Lists.map(step, Job::batch), stores);
                uncommitted += step.stream()
                        .mapToInt(job -> job.batch().paths().size())
                        .sum();
                if (uncommitted > FILES_PER_COMMIT || isLast()) {
                    stores.words().commit();
                    uncommitted = 0;
                }
                Streams.forEachPair(
                        step.stream(),
                        outcomes.stream(),
                        (job, found) -> job.outcome().complete(found));
            } catch (RuntimeException | Error e) {
                LOG.debug("Cannot index {}", step.get(0).batch().dependency().name(), e);
                failAll(e);
            }
        }
    }

    /** Small packages share a commit. */
    private synchronized List<Job> take(List<Job> done) {
        done.forEach(job -> jobs.remove(job.batch(), job));
        List<Job> step = new ArrayList<>();
        for (int files = 0; !waiting.isEmpty() && files < Batch.MAX_FILES / 2; ) {
            Job job = waiting.removeFirst();
            step.add(job);
            // A batch of few files may have been cut for their size.
            files += job.batch().paths().size() + Batch.MAX_FILES / 20;
        }
        run = step.isEmpty() ? null : run;
        return step;
    }

    private synchronized boolean isLast() {
        return waiting.isEmpty();
    }

    /** What fails here is the store, as on a full disk, so the others would fail too. */
    private synchronized void failAll(Throwable failure) {
        Stream.concat(jobs.values().stream(), waiting.stream())
                .forEach(job -> job.outcome().completeExceptionally(failure));
        jobs.clear();
        waiting.clear();
    }

    private List<Batch.Outcome> index(List<Batch> batches, PackageStore.Open stores) {
        Catalog catalog = stores.catalog();
        List<List<PackageFile>> read = Lists.map(batches, batch -> read(batch, catalog));
        Iterator<PackageFile> stored = PackageFile.store(
                        read.stream().flatMap(List::stream).toList(), catalog)
                .iterator();
        List<Batch.Outcome> outcomes = new ArrayList<>();
        Map<String, String> notes = new HashMap<>();
        for (Batch batch : batches) {
            Batch.Outcome outcome = new Batch.Outcome(new ArrayList<>(), new ArrayList<>());
            boolean failed = false;
            for (String path : batch.paths()) {
                PackageFile file = stored.next();
                if (file instanceof PackageFile.Known known) {
                    outcome.fileIds().add(known.file().id());
                } else if (file instanceof PackageFile.Refused refused && refused.holdsText()) {
                    outcome.unread().add(path);
                    failed |= refused.failed();
                }
            }
            outcomes.add(outcome);
            if (batch.name() != null && !failed) {
                notes.put(batch.name(), Json.write(outcome));
            }
        }
        // A search that finds a note does not wait for the words.
        stores.words().catchUp(stop);
        caughtUp = stores;
        catalog.write(writer -> notes.forEach(writer::note));
        return outcomes;
    }

    private List<PackageFile> read(Batch batch, Catalog catalog) {
        PackageFile[] files = new PackageFile[batch.paths().size()];
        try (PackageSource source = PackageSource.of(batch.dependency()).orElseThrow()) {
            List<Optional<Item>> items = Lists.map(batch.paths(), source::item);
            services.workers()
                    .forEach(
                            IntStream.range(0, files.length).boxed().toList(),
                            stop,
                            i -> files[i] = items.get(i)
                                    .map(item -> PackageFile.read(batch.dependency(), item, catalog, services, stop))
                                    .orElse(new PackageFile.Refused("gone", true)));
        }
        return List.of(files);
    }
}
