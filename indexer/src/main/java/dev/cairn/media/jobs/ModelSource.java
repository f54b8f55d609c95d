package dev.cairn.media.jobs;

import dev.cairn.api.Call;
import dev.cairn.media.plan.Stage;
import dev.cairn.media.plan.Task;
import dev.cairn.media.plan.VisualScale;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;

/** Has the models' files ready for the worker. */
public interface ModelSource {
    /** Downloads and converts on first need. Throws {@link ErrorCode#MODEL_UNAVAILABLE}, with the remedy. */
    Task.ModelFiles prepare(Stage stage, Map<String, String> variables, Call call);

    /** The text-to-frame model, if its files are here. */
    Optional<Task.ModelFiles> installedVisual();

    /** Of the model that {@link #installedVisual} gives. */
    VisualScale visualScale();

    /** How many bytes {@link #prepare} would download for each of these stages, by the model's name. */
    Map<String, Long> downloads(Collection<Stage> stages);
}
