package dev.cairn.folder.live;

import dev.cairn.api.FolderState;
import dev.cairn.api.Progress;
import dev.cairn.api.StatusResult;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.core.BackgroundJob;
import dev.cairn.folder.EngineServices;
import dev.cairn.folder.FolderStores;
import dev.cairn.folder.history.CommitVectorsJob;
import dev.cairn.model.chat.Chat;
import dev.cairn.model.embed.Embedder;
import dev.cairn.projection.entities.EntityStore;
import dev.cairn.projection.entities.ModelJobs;
import dev.cairn.projection.vectors.FolderVectors;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One front's hold on a folder: while it lasts the folder stays open and fresh, and that front's models fill it. */
public final class FolderLease implements AutoCloseable {
    private final FolderIndex index;
    private final Embedder embedder;
    private final List<String> jobKeys = new ArrayList<>();
    private final Runnable release;

    FolderLease(FolderIndex index, Embedder embedder, Runnable release) {
        this.index = index;
        this.embedder = embedder;
        this.release = release;
        FolderStores stores = index.stores();
        hold(
                "vectors " + embedder.modelId(),
                () -> stores.vectors(embedder),
                !embedder.isRemote(),
                vectors -> stores.closeVectors(embedder.modelId()));
        hold(
                "history vectors " + embedder.modelId(),
                () -> new CommitVectorsJob(index.history(), embedder, stores.vectors(embedder)),
                !embedder.isRemote(),
                job -> index.history().closeVectors(embedder.modelId()));
    }

    public FolderIndex index() {
        return index;
    }

    /** Starts the chat model's jobs, those that the settings allow it. Call it once, before any other use. */
    public void startModelJobs(Optional<Chat> chat, Map<String, String> variables, EngineServices services) {
        index.stores().videos().offer(variables);
        chat.ifPresent(model -> {
            for (BackgroundJob job : ModelJobs.of(
                    index.stores().projection(EntityStore.class), model, services.config(), services.prompts())) {
                hold(
                        "%s %s %d".formatted(job.getClass().getSimpleName(), model, model.hashCode()),
                        () -> job,
                        false,
                        ended -> {});
            }
        });
    }

    public FolderVectors vectors() {
        return index.stores().vectors(embedder);
    }

    /** The jobs that this front waits for. */
    public List<JobRunner> jobs() {
        return index.jobs().seenBy(jobKeys);
    }

    /** As this front sees it: another front's model jobs do not count. */
    public FolderState state() {
        ScanQueue queue = index.queue();
        if (index.isMissing()) {
            return FolderState.MISSING;
        }
        if (queue.isCancelled() || (index.stores().videos().isCancelled() && !queue.isPending())) {
            return FolderState.CANCELLED;
        }
        if (queue.isPending()) {
            return FolderState.INDEXING;
        }
        if (queue.failure() != null) {
            return FolderState.FAILED;
        }
        if (jobs().stream().anyMatch(JobRunner::isPending)) {
            return FolderState.INDEXING;
        }
        boolean someFailed = jobs().stream().anyMatch(JobRunner::hasFailed)
                || index.stores().catalog().query(CatalogReader::hasFailedFiles);
        return someFailed ? FolderState.PARTIAL : FolderState.COMPLETE;
    }

    /** The first stage that is still at work. */
    public Optional<Progress> progress() {
        return Stream.concat(index.run().stages().stream(), jobs().stream().map(JobRunner::stage))
                .filter(StatusResult.Stage::running)
                .findFirst()
                .map(stage -> new Progress(stage.name(), stage.done(), stage.total()));
    }

    /** Loads what the first search needs, unless the folder is new and the cores are better spent on its first scan. */
    void warmUp(ExecutorService threads) {
        if (index.stores().catalog().position().sequence() > 0) {
            threads.execute(embedder::warmUp);
            threads.execute(vectors()::warmUp);
        }
    }

    @Override
    public void close() {
        jobKeys.forEach(index.jobs()::release);
        release.run();
    }

    private <T extends BackgroundJob> void hold(
            String key, Supplier<T> open, boolean outlivesFronts, Consumer<T> close) {
        index.jobs().hold(key, open, outlivesFronts, close);
        jobKeys.add(key);
    }
}
