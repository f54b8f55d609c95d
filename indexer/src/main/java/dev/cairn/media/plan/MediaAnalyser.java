package dev.cairn.media.plan;

import dev.cairn.api.Cancellation;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Everything that needs FFmpeg or a model. A method throws a {@link CairnException}: {@code UNREADABLE_FILE} when the
 * file is at fault, {@code MODEL_UNAVAILABLE} or {@code PROVIDER_FAILURE} when the file is not, and {@code INTERNAL}
 * after a crash.
 */
public interface MediaAnalyser extends AutoCloseable {
    Probe probe(Path file, Cancellation cancellation);

    Batch analyse(Task task, Cancellation cancellation);

    /** Writes the picture at a time as a small JPEG. */
    void thumbnail(Path file, double seconds, Path target, Cancellation cancellation);

    /** A vector whose product with a frame's says how well a description fits it. */
    float[] describe(Task.ModelFiles model, String text, Cancellation cancellation);

    /** The unit vector of a picture or, given a time, of a video's frame. */
    float[] embed(Task.ModelFiles model, Path file, @Nullable Double seconds, Cancellation cancellation);

    @Override
    void close();
}
