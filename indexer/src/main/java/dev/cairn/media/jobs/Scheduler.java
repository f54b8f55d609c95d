package dev.cairn.media.jobs;

import dev.cairn.api.Call;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Progress;
import dev.cairn.core.RelativePaths;
import dev.cairn.media.store.Asset;
import dev.cairn.media.store.Job;
import dev.cairn.media.store.VideoStore;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One folder's jobs: what there is to do, and doing the next piece when the machine and the worker allow. */
public final class Scheduler {
    private static final Duration POLL = Duration.ofMillis(100);
    private static final Duration PAUSE = Duration.ofMillis(500);
    private static final Duration LONGEST_REST = Duration.ofSeconds(2);

    private final VideoStore store;
    private final MediaServices services;
    private final StagePlan plan;
    private final Inventory inventory;
    private final BatchRunner runner;
    private final WorkQueue queue;
    private final Consumer<String> onChange;
    private volatile boolean enabled;
    private volatile boolean open;
    private volatile String activity = "";
    private volatile @Nullable Progress download;

    /** {@code onChange} hears the path of each file whose segments a job has changed. */
    public Scheduler(
            Path root,
            Path stores,
            VideoStore store,
            MediaServices services,
            boolean enabled,
            Consumer<String> onChange) {
        this.onChange = onChange;
        MediaFiles files = new MediaFiles(root);
        this.store = store;
        this.services = services;
        this.enabled = enabled;
        plan = new StagePlan(store, services);
        inventory = new Inventory(store, files, plan, services);
        runner = new BatchRunner(stores, store, files, services);
        queue = new WorkQueue(services.settings().stableSeconds());
        change(false, () -> {
            store.jobs().interruptRunning();
            planAll();
        });
    }

    public boolean hasWork() {
        return open;
    }

    /** A sentence on why work is waiting, or "". */
    public String activity() {
        return open ? activity : "";
    }

    /** The model that is being fetched, if any. */
    public @Nullable Progress download() {
        return download;
    }

    /** {@code asked} says that someone is waiting for what this scan finds. */
    public void scanned(String within, List<String> paths, Predicate<String> excluded, boolean asked) {
        inventory.scanned(within, paths, excluded, enabled);
        change(asked, () -> {});
    }

    /** Starts a run that advances whatever the machine is doing. Cancelled and failed jobs go on from their checkpoints. */
    public void enable() {
        enabled = true;
        change(true, () -> {
            planAll();
            store.assets().all().forEach(asset -> store.jobs().resume(asset.id()));
        });
    }

    public void disable() {
        enabled = false;
        change(false, () -> {});
    }

    /** Puts the files at or under a path first. */
    public void request(String within) {
        change(
                true,
                () -> store.assets().all().stream()
                        .filter(asset -> RelativePaths.isWithin(asset.path(), within))
                        .forEach(asset -> {
                            store.jobs().resume(asset.id());
                            if (store.jobs().of(asset.id()).stream()
                                    .anyMatch(job -> job.state().isOpen())) {
                                store.assets()
                                        .queue(
                                                asset.id(),
                                                Asset.Urgency.REQUESTED,
                                                services.clock().millis());
                            }
                        }));
    }

    public void cancel() {
        change(false, () -> {
            store.jobs().cancelOpen();
            store.runs().end(Job.State.CANCELLED, services.clock().millis());
        });
    }

    /** Names the model that describes frames; another name than before has them described again. */
    public void describeWith(String model) {
        if (!store.read(() -> store.setting(StagePlan.DESCRIBER)).equals(model)) {
            change(false, () -> {
                store.set(StagePlan.DESCRIBER, model);
                planAll();
            });
        }
    }

    private void planAll() {
        for (Asset asset : enabled ? store.assets().all() : List.<Asset>of()) {
            boolean idle = store.jobs().of(asset.id()).stream()
                    .noneMatch(job -> job.state().isOpen());
            if (plan.apply(asset) && idle) {
                store.assets()
                        .queue(
                                asset.id(),
                                asset.info() == null ? Asset.Urgency.BACKLOG : Asset.Urgency.REANALYSIS,
                                services.clock().millis());
            }
        }
    }

    /** Commits a change, and with it the start or the end of a run. */
    private void change(boolean asked, Runnable work) {
        store.read(() -> {
            store.write(() -> {
                work.run();
                if (enabled && store.jobs().anyOpen()) {
                    store.runs().begin(asked, services.clock().millis());
                } else {
                    store.runs().end(Job.State.DONE, services.clock().millis());
                }
            });
            open = enabled && store.jobs().anyOpen();
            return open;
        });
    }

    /** Runs one batch, or else waits a moment. */
    public void step(Map<String, String> variables, Cancellation cancellation) {
        boolean asked = store.read(() -> store.runs().isAskedFor());
        long now = services.clock().millis();
        Optional<Asset> next = queue.next(store.read(() -> store.assets().waiting()), asked, now);
        if (next.isEmpty()) {
            idle(
                    "Media that is still being written, or whose last attempt failed, waits a moment.",
                    POLL,
                    cancellation);
            return;
        }
        Optional<String> pressure = services.pressure().get();
        if (pressure.isPresent() && !asked) {
            idle(
                    "Video analysis is paused because %s. `index_folder` with `video` goes on regardless."
                            .formatted(pressure.get()),
                    PAUSE,
                    cancellation);
        } else if (!services.workerLock().take(this, WorkQueue.rank(next.get(), now))) {
            idle("Video analysis takes turns with another folder's.", POLL, cancellation);
        } else {
            activity = pressure.map("Video analysis is slowed because %s."::formatted)
                    .orElse("");
            work(next.get(), variables, cancellation);
            if (pressure.isPresent()) {
                cancellation.pause(Duration.ofMillis(
                        Math.min(LONGEST_REST.toMillis(), (services.clock().millis() - now) / 4)));
            }
        }
    }

    private void idle(String reason, Duration time, Cancellation cancellation) {
        activity = reason;
        cancellation.pause(time);
    }

    private void work(Asset asset, Map<String, String> variables, Cancellation cancellation) {
        try {
            if (runner.isAsRecorded(asset)) {
                runner.run(asset, variables, new Call(cancellation, this::notePreparation));
            } else {
                inventory.recheck(asset.path(), enabled);
            }
            // Before the work counts as done, so that the folder is never complete without the transcript.
            store.read(() -> store.assets().byId(asset.id()))
                    .filter(after -> after.revision() != asset.revision())
                    .ifPresent(after -> onChange.accept(after.path()));
            change(false, () -> store.assets().byId(asset.id()).ifPresent(this::requeue));
        } finally {
            download = null;
            services.workerLock().release(this, open);
        }
    }

    private void notePreparation(Progress model) {
        activity = describe(model);
        download = model.done() < model.total() ? model : null;
    }

    private static String describe(Progress model) {
        return model.total() == 0
                ? "Video analysis is %s.".formatted(model.stage())
                : "Video analysis is %s: %d of %d MB."
                        .formatted(model.stage(), Math.round(model.done() / 1e6), Math.round(model.total() / 1e6));
    }

    /** A file that has had its slice loses the rank that waiting gave it, and one that is finished is no longer urgent. */
    private void requeue(Asset asset) {
        if (store.jobs().of(asset.id()).stream().noneMatch(job -> job.state().isOpen())) {
            store.assets()
                    .queue(asset.id(), Asset.Urgency.BACKLOG, services.clock().millis());
        } else if (queue.hasHadItsSlice(asset, services.clock().millis())) {
            store.assets().queue(asset.id(), asset.urgency(), services.clock().millis());
        }
    }
}
