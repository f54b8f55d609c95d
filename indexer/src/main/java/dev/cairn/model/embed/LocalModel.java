package dev.cairn.model.embed;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Texts;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.natives.Onnx;
import dev.cairn.core.natives.Tokenizer;
import dev.langchain4j.data.embedding.Embedding;
import dev.langchain4j.data.segment.TextSegment;
import dev.langchain4j.model.embedding.EmbeddingModel;
import dev.langchain4j.model.output.Response;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;

/**
 * A sentence model in ONNX Runtime, run on its caller's thread. Texts go one at a time: a batch is hardly faster, and
 * with 8-bit activations it would make each vector depend on the other texts.
 */
final class LocalModel implements EmbeddingModel, AutoCloseable {
    private static final int MAX_TOKENS = 256;
    /** Far more than those tokens cover; it bounds the tokenizer's work. */
    private static final int MAX_CHARS = 8_000;

    private record Loaded(OrtEnvironment runtime, OrtSession session, Tokenizer tokenizer) {}

    private final DataDirectory data;
    /** Keeps the native objects from being freed under a run. */
    private final ReentrantReadWriteLock use = new ReentrantReadWriteLock();

    private volatile @Nullable Loaded loaded;
    private boolean closed;

    LocalModel(DataDirectory data) {
        this.data = data;
    }

    boolean isLoaded() {
        return loaded != null;
    }

    synchronized void load(ModelFiles.Located files) {
        if (loaded != null || closed) {
            return;
        }
        try {
            OrtSession session = Onnx.open(data, files.graph(), 1);
            loaded = new Loaded(Onnx.environment(data), session, new Tokenizer(data, files.tokenizer(), MAX_TOKENS));
        } catch (CairnException e) {
            throw e;
        } catch (OrtException | RuntimeException e) {
            throw new CairnException(
                    ErrorCode.MODEL_UNAVAILABLE,
                    "Cannot load the embedding model (%s). Delete %s, and Cairn will make it again."
                            .formatted(CairnException.describe(e), files.graph().getParent()),
                    e);
        }
    }

    @Override
    public Response<List<Embedding>> embedAll(List<TextSegment> segments) {
        use.readLock().lock();
        try {
            Loaded model = loaded;
            if (model == null) {
                throw new CairnException(ErrorCode.MODEL_UNAVAILABLE, "The engine is stopping. Try again.");
            }
            List<Embedding> embeddings = new ArrayList<>();
            for (TextSegment segment : segments) {
                embeddings.add(Embedding.from(
                        run(model, model.tokenizer().encode(Texts.head(segment.text(), MAX_CHARS)))));
            }
            return Response.from(embeddings);
        } catch (OrtException e) {
            throw new CairnException(
                    ErrorCode.MODEL_UNAVAILABLE,
                    "The embedding model failed (%s). Check that the machine has free memory."
                            .formatted(CairnException.describe(e)),
                    e);
        } finally {
            use.readLock().unlock();
        }
    }

    @Override
    public synchronized void close() {
        use.writeLock().lock();
        try {
            Loaded model = loaded;
            loaded = null;
            closed = true;
            if (model != null) {
                model.tokenizer().close();
                model.session().close();
            }
        } catch (OrtException e) {
            throw new IllegalStateException(e);
        } finally {
            use.writeLock().unlock();
        }
    }

    private static float[] run(Loaded model, long[] tokens) throws OrtException {
        long[] ones = new long[tokens.length];
        Arrays.fill(ones, 1);
        try (OnnxTensor ids = row(model, tokens);
                OnnxTensor mask = row(model, ones);
                OnnxTensor types = row(model, new long[tokens.length])) {
            Map<String, OnnxTensor> inputs =
                    new HashMap<>(Map.of("input_ids", ids, "attention_mask", mask, "token_type_ids", types));
            inputs.keySet().retainAll(model.session().getInputNames());
            try (OrtSession.Result result = model.session().run(inputs)) {
                return meanOf(((OnnxTensor) result.get(0)).getFloatBuffer(), tokens.length);
            }
        }
    }

    private static OnnxTensor row(Loaded model, long[] values) throws OrtException {
        return OnnxTensor.createTensor(model.runtime(), LongBuffer.wrap(values), new long[] {1, values.length});
    }

    private static float[] meanOf(FloatBuffer states, int tokens) {
        float[] sum = new float[states.remaining() / tokens];
        float[] state = new float[sum.length];
        while (states.hasRemaining()) {
            states.get(state);
            for (int i = 0; i < sum.length; i++) {
                sum[i] += state[i];
            }
        }
        return UnitVectors.normalize(sum);
    }
}
