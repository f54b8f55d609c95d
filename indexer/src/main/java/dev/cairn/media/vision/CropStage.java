package dev.cairn.media.vision;

import dev.cairn.media.plan.Batch;
import dev.cairn.media.plan.Box;
import dev.cairn.media.plan.Observation;
import dev.cairn.media.plan.Provenance;
import dev.cairn.media.plan.ResumePoint;
import dev.cairn.media.plan.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * One batch of the crops stage, which gives detected objects vectors of their own. A frame's vector says little of a
 * small thing in it, so only these let a search check the detector.
 */
public final class CropStage {

    /** The frame's own vector serves for an object that fills more of it. */
    private static final double LARGEST_SHARE = 0.5;

    private static final double MARGIN = 1.15;

    private CropStage() {}

    public static Batch next(Task task, int threads, Supplier<FrameEmbedder> embedder) {
        List<Observation> crops = new ArrayList<>();
        try (FrameFiles frames = new FrameFiles(task, threads)) {
            for (Observation object : task.objects()) {
                Box box = object.detail().box();
                if (box != null && box.area() <= LARGEST_SHARE) {
                    crops.add(object.with(embedder.get().embed(square(frames.read(object.start()), box))));
                }
            }
        }
        double reached = task.from().seconds() + Task.CROP_SECONDS;
        return Batch.of(
                new Provenance("onnxruntime", task.model().name(), "the best sighting of each object"),
                crops,
                reached < task.info().durationS() ? ResumePoint.at(reached) : null);
    }

    /** As nearly as the frame allows, since the model squeezes any picture into one. */
    private static Picture square(Picture frame, Box box) {
        double side = MARGIN
                * Math.max((box.right() - box.left()) * frame.width(), (box.bottom() - box.top()) * frame.height());
        int width = (int) Math.max(1, Math.min(frame.width(), side));
        int height = (int) Math.max(1, Math.min(frame.height(), side));
        return frame.cropped(
                origin((box.left() + box.right()) / 2, width, frame.width()),
                origin((box.top() + box.bottom()) / 2, height, frame.height()),
                width,
                height);
    }

    private static int origin(double middle, int length, int whole) {
        return (int) Math.max(0, Math.min(whole - length, middle * whole - length / 2.0));
    }
}
