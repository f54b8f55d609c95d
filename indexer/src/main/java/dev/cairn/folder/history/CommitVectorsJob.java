package dev.cairn.folder.history;

import dev.cairn.api.Cancellation;
import dev.cairn.api.Progress;
import dev.cairn.core.BackgroundJob;
import dev.cairn.model.embed.Embedder;
import dev.cairn.projection.vectors.FolderVectors;

/** Embeds a folder's commits with one model, whenever none of its files waits for that model. */
public record CommitVectorsJob(FolderHistory history, Embedder embedder, BackgroundJob fileVectors)
        implements BackgroundJob {
    private static final String STAGE = "history vectors";

    @Override
    public boolean hasWork() {
        return !fileVectors.hasWork()
                && history.vectors(embedder).filter(FolderVectors::hasWork).isPresent();
    }

    @Override
    public void step(Cancellation cancellation) {
        history.vectors(embedder).ifPresent(vectors -> vectors.step(cancellation));
    }

    @Override
    public Progress progress() {
        return history.vectors(embedder)
                .map(FolderVectors::progress)
                .map(progress -> new Progress(STAGE, progress.done(), progress.total()))
                .orElse(new Progress(STAGE, 0, 0));
    }
}
