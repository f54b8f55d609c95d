package dev.cairn.media.worker;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.cairn.media.decode.Prober;
import dev.cairn.media.plan.Task;
import dev.cairn.media.vision.Examples;
import dev.cairn.media.vision.FrameFiles;
import dev.cairn.media.vision.Picture;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One line to the worker. Its JSON names the class. */
@JsonTypeInfo(use = JsonTypeInfo.Id.MINIMAL_CLASS)
sealed interface WorkerRequest {
    /** Runs in the worker. The result goes back as JSON. */
    Object run(LocalAnalyser analyser);

    record LoadLibrary(MediaLibrary library) implements WorkerRequest {
        @Override
        public Object run(LocalAnalyser analyser) {
            library.load();
            return true;
        }
    }

    record ProbeFile(String file) implements WorkerRequest {
        @Override
        public Object run(LocalAnalyser analyser) {
            return Prober.probe(Path.of(file));
        }
    }

    record Analyse(Task task) implements WorkerRequest {
        @Override
        public Object run(LocalAnalyser analyser) {
            return analyser.analyse(task);
        }
    }

    record Thumbnail(String file, double seconds, String target) implements WorkerRequest {
        @Override
        public Object run(LocalAnalyser analyser) {
            FrameFiles.thumbnail(Path.of(file), seconds, Path.of(target));
            return true;
        }
    }

    record EmbedPicture(
            Task.ModelFiles model, String file, @Nullable Double seconds) implements WorkerRequest {
        @Override
        public Object run(LocalAnalyser analyser) {
            Picture picture = Examples.read(Path.of(file), seconds);
            return analyser.embedder(model).embed(picture);
        }
    }

    record EmbedText(Task.ModelFiles model, String text) implements WorkerRequest {
        @Override
        public Object run(LocalAnalyser analyser) {
            return analyser.describe(model, text);
        }
    }
}
