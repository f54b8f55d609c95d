package dev.cairn.media.vision;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import com.fasterxml.jackson.databind.JsonNode;
import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Json;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.natives.Onnx;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An ONNX model that takes and gives plain arrays. */
final class Network implements AutoCloseable {
    /** Exactly one of the two buffers is given. */
    @SuppressWarnings("ArrayRecordComponent")
    record Input(
            String name,
            @Nullable FloatBuffer floats,
            @Nullable LongBuffer longs,
            long[] shape) {
        static Input of(String name, float[] values, long... shape) {
            return new Input(name, FloatBuffer.wrap(values), null, shape);
        }

        static Input row(String name, long[] values) {
            return new Input(name, null, LongBuffer.wrap(values), new long[] {1, values.length});
        }
    }

    private final Path file;
    private final OrtEnvironment runtime;
    private final OrtSession session;

    Network(DataDirectory data, Path file, int threads) {
        this.file = file;
        try {
            runtime = Onnx.environment(data);
            session = Onnx.open(data, file, threads);
        } catch (OrtException e) {
            throw unusable(file, e);
        }
    }

    static JsonNode readJson(Path file) {
        try {
            return Json.MAPPER.readTree(file.toFile());
        } catch (IOException e) {
            throw unusable(file, e);
        }
    }

    /** The first of these outputs that the model has. */
    String output(String... names) {
        return Arrays.stream(names)
                .filter(session.getOutputNames()::contains)
                .findFirst()
                .orElseThrow(() -> unusable(file, new IOException("it has no output " + String.join(" or ", names))));
    }

    /** Inputs that the model does not have are left out. The outputs come flattened, in the order asked for. */
    List<float[]> run(List<Input> inputs, String... outputs) {
        Map<String, OnnxTensor> tensors = new HashMap<>();
        try {
            for (Input input : inputs) {
                if (session.getInputNames().contains(input.name())) {
                    tensors.put(
                            input.name(),
                            input.floats() != null
                                    ? OnnxTensor.createTensor(runtime, input.floats(), input.shape())
                                    : OnnxTensor.createTensor(runtime, input.longs(), input.shape()));
                }
            }
            try (OrtSession.Result result = session.run(tensors, Set.of(outputs))) {
                return Arrays.stream(outputs)
                        .map(name -> values((OnnxTensor) result.get(name).orElseThrow()))
                        .toList();
            }
        } catch (OrtException e) {
            throw unusable(file, e);
        } finally {
            tensors.values().forEach(OnnxTensor::close);
        }
    }

    private static float[] values(OnnxTensor tensor) {
        FloatBuffer buffer = tensor.getFloatBuffer();
        float[] values = new float[buffer.remaining()];
        buffer.get(values);
        return values;
    }

    private static CairnException unusable(Path file, Exception cause) {
        return new CairnException(
                ErrorCode.MODEL_UNAVAILABLE,
                "Cannot run the model in %s (%s). Delete that folder, then index with `video` again."
                        .formatted(file.getParent(), CairnException.describe(cause)),
                cause);
    }

    @Override
    public void close() {
        try {
            session.close();
        } catch (OrtException e) {
            throw unusable(file, e);
        }
    }
}
