package dev.cairn.media.vision;

import dev.cairn.api.ErrorCode;
import dev.cairn.media.decode.KeyFrames;
import dev.cairn.media.decode.LowResFrame;
import dev.cairn.media.decode.VideoReader;
import dev.cairn.media.plan.Batch;
import dev.cairn.media.plan.Provenance;
import dev.cairn.media.plan.ResumePoint;
import dev.cairn.media.plan.Sample;
import dev.cairn.media.plan.Task;
import dev.cairn.media.plan.VideoSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/**
 * One batch of the frames stage. It skips what key frames show to be still, compares the rest four times a second,
 * and keeps a frame at each cut, at the active rate while the picture changes, and rarely while it does not.
 */
public final class FrameSampler {
    private static final double COMPARE_SECONDS = 0.25;
    private static final double MOST_SECONDS = 120;
    private static final double SHORTEST_SCENE = 0.75;
    private static final double CUT_SHARE = 0.3;

    private final VideoSettings settings;
    private final VideoReader reader;
    private final FrameFiles frames;
    private final List<Sample> samples = new ArrayList<>();
    private @Nullable LowResFrame kept;
    private @Nullable LowResFrame previous;
    private double previousChange;

    private FrameSampler(VideoSettings settings, VideoReader reader, FrameFiles frames) {
        this.settings = settings;
        this.reader = reader;
        this.frames = frames;
    }

    public static Batch next(Task task, VideoSettings settings) {
        try (VideoReader reader = new VideoReader(Path.of(task.file()), settings.threads());
                FrameFiles frames = new FrameFiles(task, settings.threads())) {
            return new FrameSampler(settings, reader, frames).walk(task);
        }
    }

    private Batch walk(Task task) {
        double from = task.from().seconds();
        double duration = task.info().durationS();
        NavigableMap<Double, Double> still =
                KeyFrames.stillStretches(Path.of(task.file()), from, from + MOST_SECONDS, 1 / settings.triageFps());
        // The frames just before the resume point tell whether the batch starts on a cut.
        double time = Math.max(0, from - 2 * COMPARE_SECONDS);
        for (; time < duration; time = following(time, still)) {
            if (reader.show(time)) {
                boolean cut = isCut(reader.lowRes());
                if (time >= from && isDue(time, cut)) {
                    if (samples.size() >= settings.batchFrames()
                            || (!samples.isEmpty() && time >= from + MOST_SECONDS)) {
                        break;
                    }
                    keep(time, cut);
                }
            }
        }
        if (!reader.hasPictures()) {
            throw ErrorCode.UNREADABLE_FILE.failure("None of its pictures can be decoded. Copy or export it again.");
        }
        endLastAt(Math.min(time, duration));
        return new Batch(
                new Provenance("ffmpeg", "", ""),
                List.of(),
                samples,
                time < duration ? ResumePoint.at(time) : null,
                reader.damagedPackets() > 2
                        ? "Parts of its picture are damaged, and were passed over. Copy or export it again."
                        : null);
    }

    /** The next time to compare, which stays on one grid however the file is cut into batches. */
    private double following(double time, NavigableMap<Double, Double> still) {
        Map.Entry<Double, Double> stretch = still.floorEntry(time);
        if (stretch != null && kept != null && kept.looksLike(reader.lowRes())) {
            double end = Math.min(stretch.getValue(), last().start() + settings.stillSeconds());
            double landing = Math.ceil(end / COMPARE_SECONDS) * COMPARE_SECONDS;
            if (landing > time + 1 / settings.triageFps()) {
                reader.jumpTo(landing);
                return landing;
            }
        }
        return time + COMPARE_SECONDS;
    }

    private boolean isCut(LowResFrame lowRes) {
        double change = previous == null ? 1 : lowRes.changedShare(previous);
        boolean cut = previous == null
                || (change > CUT_SHARE && (change > 3 * previousChange || lowRes.recolouredShare(previous) > 0.5));
        previousChange = previous == null ? 0 : change;
        previous = lowRes;
        return cut;
    }

    private boolean isDue(double time, boolean cut) {
        if (kept == null) {
            return true;
        }
        double waited = time - last().start();
        if (cut && (!last().cut() || waited >= SHORTEST_SCENE)) {
            return true;
        }
        double interval = (last().cut() ? 0.5 : 1) / settings.activeFps();
        return waited >= settings.stillSeconds()
                || (waited >= interval && !reader.lowRes().looksLike(kept));
    }

    private void keep(double time, boolean cut) {
        endLastAt(time);
        samples.add(new Sample(time, time, cut));
        frames.keep(time, reader);
        kept = reader.lowRes();
    }

    private void endLastAt(double time) {
        if (!samples.isEmpty()) {
            samples.set(samples.size() - 1, new Sample(last().start(), time, last().cut()));
        }
    }

    private Sample last() {
        return samples.get(samples.size() - 1);
    }
}
