package dev.cairn.media.worker;

import dev.cairn.core.FreeMemory;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.media.plan.Batch;
import dev.cairn.media.plan.Stage;
import dev.cairn.media.plan.Task;
import dev.cairn.media.plan.VideoSettings;
import dev.cairn.media.speech.RemoteTranscriber;
import dev.cairn.media.speech.SpeechStage;
import dev.cairn.media.speech.Transcriber;
import dev.cairn.media.speech.WhisperTranscriber;
import dev.cairn.media.vision.CropStage;
import dev.cairn.media.vision.DescriptionEmbedder;
import dev.cairn.media.vision.FrameAnalyser;
import dev.cairn.media.vision.FrameEmbedder;
import dev.cairn.media.vision.FrameSampler;
import dev.cairn.media.vision.FrameStage;
import dev.cairn.media.vision.ObjectDetector;
import dev.cairn.media.vision.SceneDescriber;
import dev.cairn.media.vision.ScreenText;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.bytedeco.javacpp.Pointer;
import org.slf4j.LoggerFactory;

/** The real analysers, in this process. Each is loaded on first need, and dropped when memory runs short. */
final class LocalAnalyser implements AutoCloseable {
    /** A model may take this share of the allowed memory, so the others go before it loads into less. */
    private static final double ROOM_FOR_A_MODEL = 0.45;

    private static final double DESCRIPTION_SECONDS = 30;

    private final WorkerSetup setup;
    private final VideoSettings settings;
    private final Map<List<Object>, AutoCloseable> loaded = new HashMap<>();

    LocalAnalyser(WorkerSetup setup) {
        this.setup = setup;
        this.settings = setup.settings();
    }

    Batch analyse(Task task) {
        DataDirectory data = setup.data();
        return switch (task.stage()) {
            case SUBTITLES -> SubtitleStage.next(task);
            case SPEECH ->
                SpeechStage.next(
                        task,
                        settings.language().equals("auto") ? null : settings.language(),
                        load(Transcriber.class, key(task), () -> transcriber(task)));
            case FRAMES -> FrameSampler.next(task, settings);
            case TEXT -> walk(task, settings.textSeconds(), () -> new ScreenText(data, setup.ocrLanguages()));
            case OBJECTS ->
                walk(task, settings.objectSeconds(), () -> new ObjectDetector(data, task.model(), settings));
            case VISUAL -> FrameStage.next(task, settings, settings.visualSeconds(), embedder(task.model()));
            case CROPS -> CropStage.next(task, settings.threads(), () -> embedder(task.model()));
            case DESCRIPTIONS -> walk(task, DESCRIPTION_SECONDS, () -> new SceneDescriber(data, task.variables()));
            case METADATA, INDEX, IDENTITY -> throw new IllegalArgumentException(task.stage() + " is no task");
        };
    }

    private Transcriber transcriber(Task task) {
        return settings.transcribesRemotely()
                ? new RemoteTranscriber(settings.transcriptionUrl(), settings.transcriptionModel(), task.variables())
                : new WhisperTranscriber(task.model(), settings.threads());
    }

    private Batch walk(Task task, double interval, Supplier<FrameAnalyser> analyser) {
        return FrameStage.next(task, settings, interval, load(FrameAnalyser.class, key(task), analyser));
    }

    float[] describe(Task.ModelFiles model, String text) {
        return load(DescriptionEmbedder.class, List.of(model), () -> {
                    DescriptionEmbedder texts = new DescriptionEmbedder(setup.data(), Path.of(model.path()));
                    // Parsing SigLIP's vocabulary leaves 300 MB behind.
                    FreeMemory.release();
                    return texts;
                })
                .describe(text);
    }

    FrameEmbedder embedder(Task.ModelFiles model) {
        return load(
                FrameEmbedder.class,
                List.of(Stage.VISUAL, model),
                () -> new FrameEmbedder(setup.data(), model, settings.threads()));
    }

    private static List<Object> key(Task task) {
        return List.of(task.stage(), task.model(), task.variables());
    }

    private <T extends AutoCloseable> T load(Class<T> type, List<Object> key, Supplier<T> loader) {
        if (!loaded.containsKey(key)) {
            if (Pointer.physicalBytes() > (1 - ROOM_FOR_A_MODEL) * settings.memoryMegabytes() * (1 << 20)) {
                close();
            }
            loaded.put(key, loader.get());
        }
        return type.cast(Objects.requireNonNull(loaded.get(key)));
    }

    @Override
    public void close() {
        for (AutoCloseable analyser : loaded.values()) {
            try {
                analyser.close();
            } catch (Exception e) {
                LoggerFactory.getLogger(LocalAnalyser.class).warn("A model could not be unloaded", e);
            }
        }
        loaded.clear();
    }
}
