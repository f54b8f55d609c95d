package dev.cairn.folder.live;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Problem;
import dev.cairn.api.Progress;
import dev.cairn.core.BackgroundJob;
import dev.cairn.media.VideoLibrary;
import dev.cairn.projection.vectors.FrameIndex;
import java.util.List;

/** Analyses a folder's media, and makes the frames of each finished file searchable. */
record VideoJob(VideoLibrary library, FrameIndex frames) implements BackgroundJob {
    @Override
    public boolean hasWork() {
        return library.hasWork() || frames.isBehind();
    }

    @Override
    public void step(Cancellation cancellation) {
        library.step(cancellation);
        try {
            frames.catchUp(cancellation);
        } catch (CairnException e) {
            // Backing off would hold up the analysis. If the failure lasts, it is reported once that is done.
            if (!library.hasWork()) {
                throw e;
            }
        }
    }

    @Override
    public Progress progress() {
        return library.progress();
    }

    @Override
    public List<Problem> problems() {
        return library.problems();
    }
}
