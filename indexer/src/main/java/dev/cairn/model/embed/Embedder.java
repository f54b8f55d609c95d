package dev.cairn.model.embed;

import dev.cairn.api.Cancellation;
import dev.cairn.api.Progress;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One front's lease on an embedding model. All of its vectors have unit length. */
public interface Embedder extends AutoCloseable {
    /** Vectors may be compared only if their embedders have the same id. It holds no key. */
    String modelId();

    boolean isRemote();

    /** Whether the model was trained on code, and so is given code and queries as written, not as plain words. */
    default boolean readsCode() {
        return false;
    }

    /** False where that is not known, as of a model on a server. */
    default boolean readsOnlyEnglish() {
        return false;
    }

    /** False for a remote model whose last front has left; true again once another has acquired it. */
    default boolean isActive() {
        return true;
    }

    /** Gives up within seconds with a {@link CairnException}, and at once while the model is known to be unreachable. */
    float[] embedQuery(String text);

    /** Ask once a query has been embedded. A model is measured on first need, and this fails as {@link #embedQuery} does. */
    default CosineScale scale(Probes probes) {
        return CosineScale.IDENTITY;
    }

    /**
     * One outcome for each text, none of which may be blank. Throws if the model fails as a whole.
     *
     * @param threads how many cores a model in this process may use
     */
    List<Outcome> embedPassages(List<String> texts, int threads, Cancellation cancellation);

    /** How many passages to ask for at once: a failure loses all of a call's work. */
    default int batchSize() {
        return 256;
    }

    /** The model's download, while one runs. */
    default Optional<Progress> download() {
        return Optional.empty();
    }

    /** Loads what the first query would. Never throws and never downloads. */
    void warmUp();

    /** Releases this front's key. The embedder goes on working for as long as it {@link #isActive}. */
    @Override
    void close();

    /** A text's vector, or else why the model refuses that text. */
    @SuppressWarnings("ArrayRecordComponent")
    record Outcome(float @Nullable [] vector, String refusal) {
        public static Outcome of(float[] vector) {
            return new Outcome(vector, "");
        }

        public static Outcome refused(String reason) {
            return new Outcome(null, reason);
        }
    }
}
