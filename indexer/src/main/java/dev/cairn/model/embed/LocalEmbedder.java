package dev.cairn.model.embed;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Progress;
import dev.cairn.core.Workers;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A front's view of a model in this process. The model stays loaded, since queued work outlives its fronts. */
final class LocalEmbedder implements Embedder {
    private static final Logger LOG = LoggerFactory.getLogger(LocalEmbedder.class);
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final LocalModel model;
    private final ModelFiles files;
    private final CosineScales scales;
    private volatile @Nullable Progress download;

    LocalEmbedder(LocalModel model, ModelFiles files, CosineScales scales) {
        this.model = model;
        this.files = files;
        this.scales = scales;
    }

    @Override
    public String modelId() {
        return files.id();
    }

    @Override
    public boolean isRemote() {
        return false;
    }

    @Override
    public boolean readsCode() {
        return files.readsCode();
    }

    @Override
    public boolean readsOnlyEnglish() {
        return !modelId().equals(Embedders.MULTILINGUAL);
    }

    @Override
    public float[] embedQuery(String text) {
        if (text.isBlank()) {
            throw ErrorCode.INVALID_ARGUMENT.failure("The query is empty. Say what to look for.");
        }
        if (!model.isLoaded() && !files.isReady()) {
            throw ErrorCode.MODEL_UNAVAILABLE.failure(
                    "The embedding model %s is not downloaded yet. Wait for it, or run `cairn models download %1$s`.",
                    files.id());
        }
        load(new Cancellation());
        return embed(text);
    }

    @Override
    public CosineScale scale(Probes probes) {
        return modelId().equals(Embedders.BUILT_IN)
                ? CosineScale.IDENTITY
                : CosineScales.await(scales.start(modelId(), probes, () -> measure(probes)), PATIENCE);
    }

    @Override
    public List<Outcome> embedPassages(List<String> texts, int threads, Cancellation cancellation) {
        load(cancellation);
        Outcome[] outcomes = new Outcome[texts.size()];
        try (Workers workers = new Workers(threads)) {
            List<Integer> indexes = IntStream.range(0, texts.size()).boxed().toList();
            workers.forEach(indexes, cancellation, i -> outcomes[i] = Outcome.of(embed(texts.get(i))));
        }
        return List.of(outcomes);
    }

    @Override
    public Optional<Progress> download() {
        return Optional.ofNullable(download);
    }

    @Override
    public void warmUp() {
        try {
            embedQuery("warm up");
            scale(Probes.CODE);
        } catch (CairnException e) {
            LOG.debug("The embedding model is not ready: {}", e.getMessage());
        }
    }

    @Override
    public void close() {}

    private CosineScale measure(Probes probes) {
        return probes.scaleOf(
                probes.questions().stream().map(this::embedQuery).toList(),
                probes.passages(readsCode()).stream().map(this::embedQuery).toList());
    }

    private void load(Cancellation cancellation) {
        if (!model.isLoaded()) {
            try {
                model.load(files.locate(progress -> download = progress, cancellation));
            } finally {
                download = null;
            }
        }
    }

    private float[] embed(String text) {
        // The tokenizer drops control characters, which may be all that a text holds.
        return model.embed(text.trim().isEmpty() ? "?" : text);
    }
}
