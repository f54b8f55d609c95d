package dev.cairn.core.natives;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import dev.cairn.api.CairnException;
import dev.cairn.core.config.DataDirectory;
import java.io.IOException;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A model in ONNX Runtime that takes and gives plain arrays. */
public final class OnnxModel implements AutoCloseable {
    /** @param values a {@link FloatBuffer} or a {@link LongBuffer} */
    @SuppressWarnings("ArrayRecordComponent")
    public record Input(String name, Buffer values, long[] shape) {
        public static Input of(String name, float[] values, long... shape) {
            return new Input(name, FloatBuffer.wrap(values), shape);
        }

        public static Input row(String name, long[] values) {
            return new Input(name, LongBuffer.wrap(values), new long[] {1, values.length});
        }

        /** The attention mask of a text in which every token counts. */
        public static Input fullMask(int tokens) {
            return row(
                    "attention_mask", LongStream.generate(() -> 1).limit(tokens).toArray());
        }
    }

    private static @Nullable OrtEnvironment environment;

    private final Function<Exception, CairnException> explain;
    private final OrtEnvironment runtime;
    private final OrtSession session;

    /**
     * With one thread, each run uses its caller's thread alone, and any number may run at once.
     *
     * @param explain gives the message for any failure of this model
     */
    public OnnxModel(DataDirectory data, Path file, int threads, Function<Exception, CairnException> explain) {
        this.explain = explain;
        try {
            runtime = environment(data);
            try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
                options.setIntraOpNumThreads(threads);
                options.setMemoryPatternOptimization(false);
                options.addConfigEntry("session.intra_op.allow_spinning", "0");
                session = runtime.createSession(file.toString(), options);
            }
        } catch (OrtException e) {
            throw explain.apply(e);
        }
    }

    /** No class of the library may be touched before this has returned. */
    private static synchronized OrtEnvironment environment(DataDirectory data) throws OrtException {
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

    /** The first of these outputs that the model has. */
    public String output(String... names) {
        return Arrays.stream(names)
                .filter(session.getOutputNames()::contains)
                .findFirst()
                .orElseThrow(() -> explain.apply(new IOException("it has no output " + String.join(" or ", names))));
    }

    /** Inputs that the model does not have are left out. The outputs come flattened, in the order asked for. */
    public List<float[]> run(List<Input> inputs, String... outputs) {
        Map<String, OnnxTensor> tensors = new HashMap<>();
        try {
            for (Input input : inputs) {
                if (session.getInputNames().contains(input.name())) {
                    tensors.put(input.name(), tensor(input));
                }
            }
            try (OrtSession.Result result = session.run(tensors, Set.of(outputs))) {
                return Arrays.stream(outputs)
                        .map(name -> values((OnnxTensor) result.get(name).orElseThrow()))
                        .toList();
            }
        } catch (OrtException e) {
            throw explain.apply(e);
        } finally {
            tensors.values().forEach(OnnxTensor::close);
        }
    }

    private OnnxTensor tensor(Input input) throws OrtException {
        return input.values() instanceof FloatBuffer floats
                ? OnnxTensor.createTensor(runtime, floats, input.shape())
                : OnnxTensor.createTensor(runtime, (LongBuffer) input.values(), input.shape());
    }

    private static float[] values(OnnxTensor tensor) {
        FloatBuffer buffer = tensor.getFloatBuffer();
        float[] values = new float[buffer.remaining()];
        buffer.get(values);
        return values;
    }

    @Override
    public void close() {
        try {
            session.close();
        } catch (OrtException e) {
            throw explain.apply(e);
        }
    }
}
