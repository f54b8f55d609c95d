package dev.cairn.media.jobs;

import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.media.convert.DetrGraph;
import dev.cairn.media.convert.WhisperGgml;
import dev.cairn.media.plan.Stage;
import dev.cairn.media.plan.Task;
import dev.cairn.media.plan.VideoSettings;
import dev.cairn.media.plan.VisualScale;
import dev.cairn.model.store.Model;
import dev.cairn.model.store.ModelStore;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The models that the settings name, from the manifest. */
public final class ManifestModels implements ModelSource {
    private final DataDirectory data;
    private final VideoSettings settings;

    /** Throws if a setting names no model for its stage. */
    public ManifestModels(DataDirectory data, VideoSettings settings) {
        this.data = data;
        this.settings = settings;
        if (!settings.equals(VideoSettings.defaults(settings.profile()))) {
            check("speechModel", settings.speechModel(), Stage.SPEECH);
            check("objectModel", settings.objectModel(), Stage.OBJECTS);
            check("visualModel", settings.visualModel(), Stage.VISUAL);
        }
    }

    private void check(String key, String name, Stage stage) {
        List<String> known = store().list().stream()
                .filter(model -> stage.label().equals(model.options().get("video_stage")))
                .map(Model::id)
                .toList();
        if (!name.equals(VideoSettings.OFF) && !known.contains(name)) {
            throw ErrorCode.INVALID_CONFIGURATION.failure(
                    "Cannot use %s: `video.%s` must be one of %s, or off. Correct the file and try again.",
                    data.configFile(), key, String.join(", ", known));
        }
    }

    @Override
    public Task.ModelFiles prepare(Stage stage, Map<String, String> variables, Call call) {
        String name = nameFor(stage);
        if (name.isEmpty()) {
            return Task.ModelFiles.NONE;
        }
        ModelStore store = new ModelStore(data, variables);
        Path folder = store.ensure(name, call.progress(), call.cancellation());
        Path runnable = switch (stage) {
            case SPEECH -> store.derive(name, "ggml-1.bin", WhisperGgml::write);
            case OBJECTS -> store.derive(name, "detr-1.onnx", DetrGraph::write);
            default -> folder;
        };
        return new Task.ModelFiles(name, runnable.toAbsolutePath().toString());
    }

    @Override
    public Optional<Task.ModelFiles> installedVisual() {
        String name = settings.visualModel();
        return name.equals(VideoSettings.OFF)
                ? Optional.empty()
                : store().installed(name)
                        .map(folder -> new Task.ModelFiles(
                                name, folder.toAbsolutePath().toString()));
    }

    @Override
    public VisualScale visualScale() {
        Map<String, String> options = store().model(settings.visualModel()).options();
        return new VisualScale(
                options.containsKey("multilingual"),
                VisualScale.Range.parse(Objects.requireNonNull(options.get("description_range"))),
                VisualScale.Range.parse(Objects.requireNonNull(options.get("example_range"))));
    }

    @Override
    public Map<String, Long> downloads(Collection<Stage> stages) {
        Map<String, Long> bytes = new LinkedHashMap<>();
        stages.stream()
                .map(this::nameFor)
                .filter(name -> !name.isEmpty() && !name.equals(VideoSettings.OFF))
                .forEach(name -> bytes.put(name, store().bytesToDownload(name)));
        bytes.values().removeIf(size -> size == 0);
        return bytes;
    }

    /** "" for a stage that runs no model of the manifest. */
    private String nameFor(Stage stage) {
        return switch (stage) {
            case SPEECH -> settings.transcribesRemotely() ? "" : settings.speechModel();
            case OBJECTS -> settings.objectModel();
            case VISUAL, CROPS -> settings.visualModel();
            default -> "";
        };
    }

    private ModelStore store() {
        return new ModelStore(data, Map.of());
    }
}
