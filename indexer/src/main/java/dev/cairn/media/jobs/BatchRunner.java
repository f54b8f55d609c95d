package dev.cairn.media.jobs;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.media.plan.Batch;
import dev.cairn.media.plan.Probe;
import dev.cairn.media.plan.ResumePoint;
import dev.cairn.media.plan.Sample;
import dev.cairn.media.plan.Stage;
import dev.cairn.media.plan.Task;
import dev.cairn.media.segments.Segmenter;
import dev.cairn.media.store.Analysis;
import dev.cairn.media.store.Asset;
import dev.cairn.media.store.Job;
import dev.cairn.media.store.VideoStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Runs one batch of one job. */
final class BatchRunner {
    private final Path stores;
    private final VideoStore store;
    private final MediaFiles files;
    private final MediaServices services;
    private final StagePlan plan;
    private final JobResults results;
    private final OtherLibraries others;

    BatchRunner(Path stores, VideoStore store, MediaFiles files, MediaServices services) {
        this.stores = stores;
        this.store = store;
        this.files = files;
        this.services = services;
        this.plan = new StagePlan(store, services);
        this.results = new JobResults(store, services);
        this.others = new OtherLibraries(stores, store, services.settings());
    }

    /** What is read from a file that changes meanwhile is thrown away, and so is a failure to read it. */
    void run(Asset asset, Map<String, String> variables, Call call) {
        Job job = results.start(asset.id()).orElse(null);
        if (job == null) {
            return;
        }
        Runnable outcome;
        try {
            outcome = work(job, asset, variables, call);
        } catch (IOException e) {
            outcome = () -> results.fail(
                    job,
                    ErrorCode.UNREADABLE_FILE.failure(
                            "Cannot read it: %s. Make it readable, then index the folder with `video` again.",
                            CairnException.describe(e)));
        } catch (CairnException e) {
            if (e.code() == ErrorCode.CANCELLED || e.code() == ErrorCode.STORE_FAILURE) {
                results.interrupt(job);
                throw e;
            }
            outcome = () -> results.fail(job, e);
        }
        if (isAsRecorded(asset)) {
            outcome.run();
        } else {
            results.interrupt(job);
        }
    }

    boolean isAsRecorded(Asset asset) {
        return files.stamp(asset.path()).equals(Optional.of(asset.stamp()));
    }

    /** Does the slow part, and returns what commits it. */
    private Runnable work(Job job, Asset asset, Map<String, String> variables, Call call) throws IOException {
        return switch (job.stage()) {
            case METADATA -> probe(job, asset, call.cancellation());
            case IDENTITY -> hash(job, asset);
            case INDEX -> {
                Runnable rebuild = new Segmenter(store, services.settings().gapSeconds()).prepare(asset.id());
                yield () -> results.advance(job, null, null, rebuild);
            }
            default -> {
                Batch batch = services.analyser().analyse(task(job, asset, variables, call), call.cancellation());
                if (job.stage() == Stage.FRAMES) {
                    services.frames().trimSoon();
                }
                yield () -> results.record(job, asset, batch);
            }
        };
    }

    private Runnable probe(Job job, Asset asset, Cancellation cancellation) throws IOException {
        if (asset.stamp().bytes() == 0) {
            throw ErrorCode.UNREADABLE_FILE.failure("It is empty. Copy or export it again.");
        }
        String fingerprint = files.fingerprint(asset.path());
        Optional<Analysis> known = others.find(asset, fingerprint);
        if (known.isPresent()) {
            return () -> results.advance(job, null, null, () -> {
                store.assets().byId(asset.id()).ifPresent(current -> others.adopt(known.get(), current));
                store.assets().byId(asset.id()).ifPresent(plan::apply);
            });
        }
        Probe probe = services.analyser().probe(files.resolve(asset.path()), cancellation);
        return () -> results.advance(job, null, probe.warning(), () -> {
            store.assets().setInfo(asset.id(), probe.info(), fingerprint);
            store.assets().byId(asset.id()).ifPresent(plan::apply);
        });
    }

    private Runnable hash(Job job, Asset asset) throws IOException {
        ResumePoint hashed = files.hashBlock(asset.path(), from(job));
        if (!MediaFiles.isWhole(hashed, asset.stamp())) {
            return () -> results.advance(job, hashed, null, () -> {});
        }
        return () -> results.advance(job, null, null, () -> {
            if (asset.checksum() == null || asset.checksum().equals(hashed.carry())) {
                store.assets().setChecksum(asset.id(), hashed.carry());
            } else {
                store.assets()
                        .changed(
                                asset.id(),
                                asset.stamp(),
                                false,
                                services.clock().millis());
                store.assets().byId(asset.id()).ifPresent(plan::apply);
            }
        });
    }

    private Task task(Job job, Asset asset, Map<String, String> variables, Call call) {
        Stage stage = job.stage();
        List<Sample> samples = stage.looksAtFrames()
                ? store.read(() -> store.observations()
                        .samples(
                                asset.id(),
                                from(job).seconds(),
                                services.settings().batchFrames()))
                : List.of();
        Path file = files.resolve(asset.path());
        boolean callsAProvider = stage == Stage.DESCRIPTIONS
                || (stage == Stage.SPEECH && services.settings().transcribesRemotely());
        return new Task(
                stage,
                file.toString(),
                Objects.requireNonNull(asset.info()),
                from(job),
                samples,
                stage == Stage.CROPS
                        ? store.read(() -> store.observations()
                                .bestSightings(
                                        asset.id(),
                                        from(job).seconds(),
                                        from(job).seconds() + Task.CROP_SECONDS))
                        : List.of(),
                asset.sidecars().keySet().stream()
                        .map(name -> file.resolveSibling(name).toString())
                        .toList(),
                services.frames().folder(stores, asset).toString(),
                services.models().prepare(stage, variables, call),
                callsAProvider ? variables : Map.of());
    }

    private static ResumePoint from(Job job) {
        return Objects.requireNonNullElse(job.checkpoint(), ResumePoint.START);
    }
}
