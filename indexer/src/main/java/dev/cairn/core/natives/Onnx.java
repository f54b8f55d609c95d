package dev.cairn.core.natives;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import dev.cairn.core.config.DataDirectory;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** ONNX Runtime. Touch none of its classes before {@link #environment} has returned. */
public final class Onnx {
    private static @Nullable OrtEnvironment environment;

    private Onnx() {}

    public static synchronized OrtEnvironment environment(DataDirectory data) throws OrtException {
        if (environment == null) {
            String packed =
                    "ai/onnxruntime/native/" + PackedFiles.platform("linux-x64", "linux-aarch64", "osx-aarch64") + "/";
            Path folder = PackedFiles.extract(
                    data,
                    "onnxruntime",
                    packed + System.mapLibraryName("onnxruntime"),
                    packed + System.mapLibraryName("onnxruntime4j_jni"));
            // A failure inside the library's own loader could never be retried.
            PackedFiles.load(folder, "onnxruntime");
            System.setProperty("onnxruntime.native.path", folder.toString());
            OrtEnvironment made = OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_ERROR, "cairn");
            made.setTelemetry(false);
            environment = made;
        }
        return environment;
    }

    /** With one thread, each run uses its caller's thread alone, and any number may run at once. */
    public static OrtSession open(DataDirectory data, Path model, int threads) throws OrtException {
        OrtEnvironment runtime = environment(data);
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            options.setIntraOpNumThreads(threads);
            options.setMemoryPatternOptimization(false);
            options.addConfigEntry("session.intra_op.allow_spinning", "0");
            return runtime.createSession(model.toString(), options);
        }
    }
}
