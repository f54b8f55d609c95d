package dev.cairn.model.embed;

import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A front's lease on a model on a server. Once closed, it borrows the connection of a front that is still there. */
final class RemoteEmbedder implements Embedder {
    private final String modelId;
    /** One entry for each open lease on this model. */
    private final List<RemoteModel> held;

    private final CosineScales scales;
    private final AtomicReference<@Nullable RemoteModel> own = new AtomicReference<>();

    RemoteEmbedder(RemoteModel model, List<RemoteModel> held, CosineScales scales) {
        this.modelId = model.id();
        this.held = held;
        this.scales = scales;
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
    public CosineScale scale(Probes probes) {
        RemoteModel model = model();
        return CosineScales.await(startMeasuring(model, probes), model.queryTimeout());
    }

    @Override
    public List<Outcome> embedPassages(List<String> texts, int threads, Cancellation cancellation) {
        return new RemoteBatches(this::model, model().passagePrefix(), cancellation).embed(texts);
    }

    @Override
    public int batchSize() {
        return model().batchLimit();
    }

    /** If the measurement fails, the first query makes it again and says why. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void warmUp() {
        Optional.ofNullable(own.get())
                .ifPresent(model -> model.probeInBackground(() -> startMeasuring(model, Probes.CODE)));
    }

    @Override
    public void close() {
        held.remove(own.getAndSet(null));
    }

    /** With the dimension, another model under the same name is measured anew. */
    private CompletableFuture<CosineScale> startMeasuring(RemoteModel model, Probes probes) {
        return scales.start(
                String.join("\n", modelId, model.queryPrefix(), String.valueOf(model.dimension())),
                probes,
                () -> probes.scaleOf(
                        vectorsOf(probes.questions(), model.queryPrefix()),
                        vectorsOf(probes.passages(readsCode()), model.passagePrefix())));
    }

    private List<float[]> vectorsOf(List<String> texts, String prefix) {
        return new RemoteBatches(this::model, prefix, new Cancellation())
                .embed(texts).stream()
                        .map(outcome -> Optional.ofNullable(outcome.vector())
                                .orElseThrow(() -> ErrorCode.MODEL_UNAVAILABLE.failure("%s", outcome.refusal())))
                        .toList();
    }

    private RemoteModel model() {
        return Optional.ofNullable(own.get())
                .or(() -> held.stream().reduce((earlier, later) -> later))
                .orElseThrow(() -> ErrorCode.MODEL_UNAVAILABLE.failure(
                        "Embedding with %s is paused until a client that uses it connects.", modelId));
    }
}
