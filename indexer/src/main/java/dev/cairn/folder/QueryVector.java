package dev.cairn.folder;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.cairn.api.CairnException;
import dev.cairn.model.embed.CosineScale;
import dev.cairn.model.embed.Embedder;
import dev.cairn.model.embed.Probes;
import dev.cairn.projection.vectors.FolderVectors;
import dev.cairn.projection.vectors.Neighbour;
import dev.cairn.query.Meaning;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One query's vector, made on another thread when a folder first needs it. Its cosines are on the built-in model's
 * scale, whatever the model. If anything fails, words alone answer.
 */
final class QueryVector {
    private static final Logger LOG = LoggerFactory.getLogger(QueryVector.class);

    private final Supplier<CompletableFuture<float[]>> vector;
    private final Supplier<CompletableFuture<CosineScale>> codeScale;
    private final Supplier<CompletableFuture<CosineScale>> speechScale;
    private final Executor threads;
    private final QueryContext query;

    QueryVector(Embedder embedder, Supplier<String> text, Executor threads, QueryContext query) {
        this.vector =
                Suppliers.memoize(() -> CompletableFuture.supplyAsync(() -> embedder.embedQuery(text.get()), threads));
        this.threads = threads;
        this.query = query;
        this.codeScale = Suppliers.memoize(() -> scale(embedder, Probes.CODE));
        this.speechScale = Suppliers.memoize(() -> scale(embedder, Probes.SPEECH));
    }

    @Nullable
    Meaning in(Folder folder) {
        return comparison(folder, codeScale);
    }

    /** For other vectors than those of a folder's files, by the same model. */
    Meaning in(FolderVectors vectors) {
        return new Comparison(codeScale.get(), vectors);
    }

    /** For what is said and shown in the folder's recordings. */
    @Nullable
    Meaning inMedia(Folder folder) {
        return comparison(folder, speechScale);
    }

    private @Nullable Meaning comparison(Folder folder, Supplier<CompletableFuture<CosineScale>> scale) {
        return folder.vectors()
                .map(vectors -> new Comparison(scale.get(), vectors))
                .orElse(null);
    }

    /** Completes after the vector, and fails with it. */
    private CompletableFuture<CosineScale> scale(Embedder embedder, Probes probes) {
        return vector.get().thenApplyAsync(unused -> embedder.scale(probes), threads);
    }

    private final class Comparison implements Meaning {
        private final CompletableFuture<CosineScale> scale;
        private final FolderVectors vectors;

        Comparison(CompletableFuture<CosineScale> scale, FolderVectors vectors) {
            this.scale = scale;
            this.vectors = vectors;
        }

        @Override
        public CompletableFuture<Map<Long, Float>> nearest(int count, @Nullable Set<Integer> fileIds) {
            return cosines(own -> vectors.nearest(own, count, fileIds).stream()
                    .collect(Collectors.toMap(Neighbour::chunkId, Neighbour::cosine, Math::max)));
        }

        @Override
        public Map<String, Float> compare(List<String> texts) {
            return cosines(own -> vectors.compare(own, texts, query.call().cancellation()))
                    .join();
        }

        private <K> CompletableFuture<Map<K, Float>> cosines(Function<float[], Map<K, Float>> search) {
            return scale.<Map<K, Float>>thenApplyAsync(
                            known -> ImmutableMap.copyOf(Maps.transformValues(
                                    search.apply(vector.get().join()), known::convert)),
                            threads)
                    .exceptionally(failure -> {
                        Throwable cause = failure instanceof CompletionException && failure.getCause() != null
                                ? failure.getCause()
                                : failure;
                        LOG.debug("Searching without vectors", cause);
                        query.note("Searched by words alone: " + CairnException.describe(cause));
                        return Map.of();
                    });
        }
    }
}
