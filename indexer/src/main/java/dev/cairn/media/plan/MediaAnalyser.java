package dev.cairn.media.plan;

import dev.cairn.api.Cancellation;
import java.nio.file.Path;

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

    /** A description's unit vector, in the space of that model's frame vectors. */
    float[] describe(Task.ModelFiles model, String text, Cancellation cancellation);

    @Override
    void close();
}
