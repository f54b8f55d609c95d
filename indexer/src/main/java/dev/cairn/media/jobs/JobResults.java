package dev.cairn.media.jobs;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Texts;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.media.plan.Batch;
import dev.cairn.media.plan.Observation;
import dev.cairn.media.plan.ResumePoint;
import dev.cairn.media.plan.Stage;
import dev.cairn.media.plan.VideoSettings;
import dev.cairn.media.store.Asset;
import dev.cairn.media.store.Job;
import dev.cairn.media.store.VideoStore;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Records how each batch of a job ended. Each method is one commit. */
final class JobResults {
    private static final int MOST_ATTEMPTS = 3;
    private static final Duration FIRST_RETRY = Duration.ofSeconds(1);
    private static final int MOST_CHARS = 2_000;
    private static final int MOST_NAME_CHARS = 100;

    private final VideoStore store;
    private final MediaServices services;

    JobResults(VideoStore store, MediaServices services) {
        this.store = store;
        this.services = services;
    }

    /** Marks an asset's first open job as running, and returns it. */
    Optional<Job> start(long asset) {
        AtomicReference<Job> started = new AtomicReference<>();
        store.write(() -> store.jobs().of(asset).stream()
                .filter(job -> job.state().isOpen())
                .findFirst()
                .ifPresent(job -> {
                    Job running = with(job, Job.State.RUNNING, job.attempts(), job.message(), null);
                    store.jobs().save(running);
                    started.set(running);
                }));
        return Optional.ofNullable(started.get());
    }

    /** Commits a batch's results with the checkpoint after it; a null checkpoint ends the job. */
    void advance(Job job, @Nullable ResumePoint next, @Nullable String warning, Runnable results) {
        ifStillRunning(job, () -> {
            String message = job.message() != null ? job.message() : warning;
            Job.State ended = message == null ? Job.State.DONE : Job.State.DONE_WITH_WARNINGS;
            store.jobs()
                    .save(new Job(
                            job.asset(),
                            job.stage(),
                            job.version(),
                            next == null ? ended : Job.State.PENDING,
                            0,
                            next,
                            message,
                            null));
            results.run();
            // One that failed would ask for its model again, for every file.
            if (next == null
                    && job.stage() == Stage.OBJECTS
                    && store.jobs()
                            .get(job.asset(), Stage.CROPS)
                            .filter(crops -> crops.state() != Job.State.FAILED)
                            .isPresent()) {
                store.jobs().repeat(job.asset(), Stage.CROPS);
            }
            if (next == null && job.stage().givesEvidence()) {
                store.jobs().repeat(job.asset(), Stage.INDEX);
            }
        });
    }

    void record(Job job, Asset asset, Batch batch) {
        List<Observation> kept = batch.observations().stream()
                .map(JobResults::withMaskedSpeaker)
                .map(seen -> seen.saying(Texts.abbreviate(mask(seen.value()), MOST_CHARS))
                        .during(
                                Math.max(0, seen.start()),
                                Math.min(asset.duration(), Math.max(seen.start(), seen.end()))))
                .filter(seen -> seen.start() <= seen.end() && seen.start() < asset.duration())
                .toList();
        advance(job, batch.next(), batch.warning(), () -> {
            if (job.checkpoint() == null) {
                store.observations().clear(asset.id(), job.stage());
            }
            store.observations().add(job, batch.provenance(), kept);
            store.observations().addSamples(asset.id(), batch.samples());
        });
    }

    private static Observation withMaskedSpeaker(Observation seen) {
        String speaker = seen.detail().speaker();
        return speaker == null ? seen : seen.saidBy(Texts.abbreviate(Texts.oneLine(mask(speaker)), MOST_NAME_CHARS));
    }

    static String mask(String evidence) {
        return Secrets.mask("evidence.txt", evidence);
    }

    /** Puts a job back as it was, at no cost to its file. */
    void interrupt(Job job) {
        ifStillRunning(job, () -> store.jobs().save(with(job, Job.State.PENDING, job.attempts(), job.message(), null)));
    }

    void fail(Job job, CairnException failure) {
        boolean mayPass = failure.code() == ErrorCode.INTERNAL || failure.code() == ErrorCode.PROVIDER_FAILURE;
        ifStillRunning(job, () -> {
            if (mayPass && job.attempts() + 1 < MOST_ATTEMPTS) {
                store.jobs().save(with(job, Job.State.PENDING, job.attempts() + 1, job.message(), null));
                store.assets()
                        .retryAt(
                                job.asset(),
                                services.clock().millis() + (FIRST_RETRY.toMillis() << (2 * job.attempts())));
            } else if (failure.code() == ErrorCode.INTERNAL || failure.code() == ErrorCode.UNREADABLE_FILE) {
                giveUp(job, failure.getMessage(), Job.Blame.FILE);
            } else {
                // Every file would meet the same refusal, so none of them asks again.
                Job.Blame blame = isOptional(job.stage()) ? Job.Blame.OPTIONAL_MODEL : Job.Blame.PROVIDER;
                Stream.of(Stage.values())
                        .filter(job.stage()::sharesModelWith)
                        .flatMap(stage -> store.jobs().open(stage).stream())
                        .forEach(same -> giveUp(same, failure.getMessage(), blame));
            }
        });
    }

    private boolean isOptional(Stage stage) {
        VideoSettings settings = services.settings();
        return stage.sharesModelWith(Stage.VISUAL)
                && settings.visualModel()
                        .equals(VideoSettings.defaults(settings.profile()).visualModel());
    }

    private void giveUp(Job job, String message, Job.Blame blame) {
        store.jobs().save(with(job, Job.State.FAILED, job.attempts() + 1, message, blame));
        if (job.stage().givesEvidence() && job.checkpoint() != null) {
            store.jobs().repeat(job.asset(), Stage.INDEX);
        }
        if (job.stage() == Stage.FRAMES) {
            store.jobs().of(job.asset()).stream()
                    .filter(later ->
                            later.stage().looksAtFrames() && later.state().isOpen())
                    .forEach(later -> store.jobs().save(with(later, Job.State.FAILED, 0, null, blame)));
        }
    }

    /** A job that was cancelled or started over meanwhile is no longer the one that ran. */
    private void ifStillRunning(Job job, Runnable change) {
        store.write(() -> {
            if (store.jobs().get(job.asset(), job.stage()).equals(Optional.of(job))) {
                change.run();
            }
        });
    }

    private static Job with(
            Job job, Job.State state, int attempts, @Nullable String message, Job.@Nullable Blame blame) {
        return new Job(job.asset(), job.stage(), job.version(), state, attempts, job.checkpoint(), message, blame);
    }
}
