package dev.cairn.media;

import dev.cairn.api.StatusResult;
import dev.cairn.api.VideoStatus;
import dev.cairn.media.jobs.ModelSource;
import dev.cairn.media.plan.Observation;
import dev.cairn.media.plan.Stage;
import dev.cairn.media.store.Asset;
import dev.cairn.media.store.Job;
import dev.cairn.media.store.Segment;
import dev.cairn.media.store.StoredEvidence;
import dev.cairn.media.store.VideoStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What a library saw that is no text: objects and frames. Each read is short, so analysis goes on meanwhile. */
public final class Pictures {
    private final VideoLibrary library;
    private final VideoStore store;
    private final VideoLibraries shared;

    Pictures(VideoLibrary library, VideoStore store, VideoLibraries shared) {
        this.library = library;
        this.store = store;
        this.shared = shared;
    }

    /** By the asset's number, which segments and evidence carry. */
    public Map<Long, String> paths() {
        return store.remember(
                "paths",
                () -> store.assets().all().stream().collect(Collectors.toUnmodifiableMap(Asset::id, Asset::path)));
    }

    public long countObjects() {
        return store.remember("objects", () -> store.segments().countObjects());
    }

    /** Such as "car" and "white car". */
    public List<String> objectNames() {
        return store.read(() -> store.segments().objectNames());
    }

    public List<Segment> objects(String name) {
        return store.remember("objects " + name, () -> store.segments().objects(name));
    }

    /** In order of time. */
    public List<StoredEvidence> behind(Segment object) {
        return store.read(() -> store.observations().behind(object.id()));
    }

    /** What the detector saw within an interval; empty unless it has looked at the whole file. */
    public Optional<List<Observation>> sightings(long asset, double start, double end) {
        return store.read(() -> store.jobs()
                .get(asset, Stage.OBJECTS)
                .filter(job -> job.state() == Job.State.DONE || job.state() == Job.State.DONE_WITH_WARNINGS)
                .map(done -> store.observations().objects(asset, start, end)));
    }

    /** Whether a file's frames are still to be embedded. */
    public boolean awaitsFrames(long asset) {
        return store.read(() -> store.jobs().get(asset, Stage.VISUAL))
                .filter(job -> job.state().isOpen())
                .isPresent();
    }

    /** Empty without a text-to-frame model. */
    public Optional<Frames> frames() {
        return shared.services().models().installedVisual().map(model -> new Frames(store, shared, model));
    }

    /** See {@link VideoStore#changes}. */
    public long changes() {
        return store.changes();
    }

    /** Empty for a file that has sound only. */
    public Optional<byte[]> thumbnail(String path, double seconds) {
        return library.status(path).map(VideoStatus::videoCodec).map(codec -> library.frame(path, seconds));
    }

    /** Whole sentences on what has not been analysed, which bear on any answer. */
    public List<String> gaps() {
        List<String> notes = new ArrayList<>();
        StatusResult.FileCounts counts = library.counts();
        if (counts.skipped() > 0) {
            notes.add("Media files not fully analysed yet: %d of %d. %s"
                    .formatted(
                            counts.skipped(),
                            counts.indexed() + counts.skipped() + counts.failed(),
                            library.hasWork()
                                    ? "Analysis is going on; index_status shows its progress."
                                    : "Call `index_folder` with `video` to analyse them."));
        }
        library.contents()
                .filter(present -> library.hasWork())
                .flatMap(present -> present.report().downloads())
                .ifPresent(notes::add);
        library.contents().ifPresent(present -> notes.addAll(present.report().unavailable(Job.Blame.PROVIDER)));
        return notes;
    }

    /** Whole sentences on what could not have been found, for an answer that is not sure. */
    public List<String> limits() {
        List<String> notes = new ArrayList<>();
        int failed = library.counts().failed();
        if (failed > 0) {
            notes.add("Media files that could not be analysed in full: %d. index_status lists why.".formatted(failed));
        }
        ModelSource models = shared.services().models();
        if (models.installedVisual().isEmpty()) {
            notes.add(
                    "With no text-to-frame model, pictures are found only by their text and by 80 common objects and their colours, named in English or Portuguese; index_status says how to get one.");
        } else if (!models.visualScale().multilingual()) {
            notes.add(
                    "Pictures are matched with English queries only; `video.visualModel` siglip2-base knows other languages.");
        }
        notes.add("Frames are sampled, so finding nothing does not prove that it is not there.");
        return notes;
    }
}
