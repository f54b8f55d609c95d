package dev.cairn.model.embed;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Progress;
import dev.cairn.core.Workers;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A front's view of a model in this process. The model stays loaded, since queued work outlives its fronts. */
final class LocalEmbedder implements Embedder {
    private static final Logger LOG = LoggerFactory.getLogger(LocalEmbedder.class);

    private final LocalModel model;
    private final ModelFiles files;
    private volatile @Nullable Progress download;

    LocalEmbedder(LocalModel model, ModelFiles files) {
        this.model = model;
        this.files = files;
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
        } catch (CairnException e) {
            LOG.debug("The embedding model is not ready: {}", e.getMessage());
        }
    }

    @Override
    public void close() {}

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
