package dev.cairn.model.embed;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.Texts;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.core.natives.OnnxModel;
import dev.cairn.core.natives.OnnxModel.Input;
import dev.cairn.core.natives.Tokenizer;
import java.util.List;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;

/**
 * A sentence model in ONNX Runtime, run on its caller's thread. Texts go one at a time: a batch is hardly faster, and
 * with 8-bit activations it would make each vector depend on the other texts.
 */
final class LocalModel implements AutoCloseable {
    /** A graph gives either the text's vector, or one for each token, which are then averaged. */
    static final String POOLED = "pooled_state";

    static final String STATES = "last_hidden_state";

    /** Far more than a model's tokens cover; it bounds the tokenizer's work. */
    private static final int MAX_CHARS = 8_000;

    private record Loaded(OnnxModel network, Tokenizer tokenizer) {}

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
            OnnxModel network =
                    new OnnxModel(data, files.graph(), 1, e -> isLoaded() ? failed(e) : unloadable(files, e));
            loaded = new Loaded(network, new Tokenizer(data, files.tokenizer(), files.maxTokens()));
        } catch (CairnException e) {
            throw e;
        } catch (RuntimeException e) {
            throw unloadable(files, e);
        }
    }

    float[] embed(String text) {
        use.readLock().lock();
        try {
            Loaded model = loaded;
            if (model == null) {
                throw ErrorCode.MODEL_UNAVAILABLE.failure("The engine is stopping. Try again.");
            }
            long[] tokens = model.tokenizer().encode(Texts.head(text, MAX_CHARS));
            List<Input> inputs = List.of(
                    Input.row("input_ids", tokens),
                    Input.fullMask(tokens.length),
                    Input.row("token_type_ids", new long[tokens.length]));
            String output = model.network().output(POOLED, STATES);
            return meanOf(model.network().run(inputs, output).get(0), output.equals(POOLED) ? 1 : tokens.length);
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
                model.network().close();
            }
        } finally {
            use.writeLock().unlock();
        }
    }

    private static float[] meanOf(float[] states, int tokens) {
        float[] sum = new float[states.length / tokens];
        for (int token = 0; token < states.length; token += sum.length) {
            for (int i = 0; i < sum.length; i++) {
                sum[i] += states[token + i];
            }
        }
        return UnitVectors.normalize(sum);
    }

    private static CairnException unloadable(ModelFiles.Located files, Exception cause) {
        return ErrorCode.MODEL_UNAVAILABLE.failure(
                cause,
                "Cannot load the embedding model (%s). Delete %s, and Cairn will make it again.",
                CairnException.describe(cause),
                files.graph().getParent());
    }

    private static CairnException failed(Exception cause) {
        return ErrorCode.MODEL_UNAVAILABLE.failure(
                cause,
                "The embedding model failed (%s). Check that the machine has free memory.",
                CairnException.describe(cause));
    }
}
