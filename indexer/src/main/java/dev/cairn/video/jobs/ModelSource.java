package dev.cairn.video.jobs;

import dev.cairn.core.Call;
import dev.cairn.video.plan.Stage;
import dev.cairn.video.plan.Task;
import java.util.Map;
import java.util.Optional;

/** Has the models' files ready for the worker. */
public interface ModelSource {
    /** Downloads and converts on first need. Throws {@link ErrorCode#MODEL_UNAVAILABLE}, with the remedy. */
    Task.ModelFiles prepare(Stage stage, Map<String, String> variables, Call call);

    /** The text-to-frame model, if its files are here. */
    Optional<Task.ModelFiles> installedVisual();

    boolean isVisualMultilingual();
}
