package dev.cairn.media;

import dev.cairn.api.Cancellation;
import dev.cairn.media.plan.Task;
import dev.cairn.media.plan.VisualScale;
import dev.cairn.media.store.Segment;
import dev.cairn.media.store.StoredFrame;
import dev.cairn.media.store.VideoStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A library's frame vectors, and the model that puts descriptions and examples beside them. */
public final class Frames {
    /** Times that have been through a table's row or a citation are whole milliseconds. */
    private static final double ROUNDING = 0.001;

    private final VideoStore store;
    private final VideoLibraries shared;
    private final Task.ModelFiles model;

    Frames(VideoStore store, VideoLibraries shared, Task.ModelFiles model) {
        this.store = store;
        this.shared = shared;
        this.model = model;
    }

    public String model() {
        return model.name();
    }

    public VisualScale scale() {
        return shared.services().models().visualScale();
    }

    public float[] describe(String text, Cancellation cancellation) {
        return shared.queries().describe(model, text, cancellation);
    }

    /** The vector of a picture or, given a time, of a video's frame. */
    public float[] embed(Path file, @Nullable Double seconds, Cancellation cancellation) {
        return shared.queries().embed(model, file, seconds, cancellation);
    }

    /** For each asset that has frames, a number that changes when they have. */
    public Map<Long, Long> revisions() {
        return store.read(() -> store.frames().revisions(model()));
    }

    /** In order of time. */
    public List<StoredFrame> of(long asset) {
        return store.read(() -> store.frames().beside(asset, model(), -1, true, Integer.MAX_VALUE));
    }

    /** The one that stands for a time. */
    public Optional<StoredFrame> at(long asset, double time) {
        return store.read(() -> store.frames().beside(asset, model(), time + ROUNDING, false, 1)).stream()
                .filter(frame -> frame.end() >= time)
                .findFirst();
    }

    /** The next ones, or else the ones before, the nearest first. */
    public List<StoredFrame> beside(StoredFrame frame, boolean after, int most) {
        return store.read(() -> store.frames().beside(frame.asset(), model(), frame.start(), after, most));
    }

    /** A few, spread over an interval. */
    public List<StoredFrame> during(long asset, double start, double end, int most) {
        List<Double> times = new ArrayList<>(List.of(start));
        times.addAll(store.read(() -> store.frames().starts(asset, start, end)));
        int count = Math.min(most, times.size());
        return IntStream.range(0, count)
                .mapToObj(i -> at(asset, times.get(i * times.size() / count)))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Vectors of a detected object alone; none if it fills the frame, or was found before boxes were kept. */
    public List<float[]> crops(Segment object, int most) {
        return store.read(() -> store.frames().crops(object, model(), most));
    }

    /** When each shot starts. */
    public List<Double> cuts(long asset) {
        return store.read(() -> store.observations().cuts(asset));
    }
}
