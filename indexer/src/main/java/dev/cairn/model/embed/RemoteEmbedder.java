package dev.cairn.model.embed;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A front's lease on a model on a server. Once closed, it borrows the connection of a front that is still there. */
final class RemoteEmbedder implements Embedder {
    private final String modelId;
    /** One entry for each open lease on this model. */
    private final List<RemoteModel> held;

    private final AtomicReference<@Nullable RemoteModel> own = new AtomicReference<>();

    RemoteEmbedder(RemoteModel model, List<RemoteModel> held) {
        this.modelId = model.id();
        this.held = held;
        own.set(model);
        held.add(model);
    }

    @Override
    public String modelId() {
        return modelId;
    }

    @Override
    public boolean isRemote() {
        return true;
    }

    @Override
    public boolean isActive() {
        return !held.isEmpty();
    }

    @Override
    public float[] embedQuery(String text) {
        return model().embedQuery(text);
    }

    @Override
    public List<Outcome> embedPassages(List<String> texts, int threads, Cancellation cancellation) {
        return new RemoteBatches(this::model, cancellation).embed(texts);
    }

    @Override
    public int batchSize() {
        return model().batchLimit();
    }

    @Override
    public void warmUp() {
        Optional.ofNullable(own.get()).ifPresent(RemoteModel::probeInBackground);
    }

    @Override
    public void close() {
        held.remove(own.getAndSet(null));
    }

    private RemoteModel model() {
        return Optional.ofNullable(own.get())
                .or(() -> held.stream().reduce((earlier, later) -> later))
                .orElseThrow(() -> ErrorCode.MODEL_UNAVAILABLE.failure(
                        "Embedding with %s is paused until a client that uses it connects.", modelId));
    }
}
