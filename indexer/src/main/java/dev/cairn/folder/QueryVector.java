package dev.cairn.folder;

import com.google.common.base.Suppliers;
import dev.cairn.api.CairnException;
import dev.cairn.model.embed.Embedder;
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

/** One query's vector, made on another thread when a folder first needs it. If anything fails, words alone answer. */
final class QueryVector {
    private static final Logger LOG = LoggerFactory.getLogger(QueryVector.class);

    private final Supplier<CompletableFuture<float[]>> vector;
    private final Executor threads;
    private final QueryContext query;

    QueryVector(Embedder embedder, Supplier<String> text, Executor threads, QueryContext query) {
        this.vector =
                Suppliers.memoize(() -> CompletableFuture.supplyAsync(() -> embedder.embedQuery(text.get()), threads));
        this.threads = threads;
        this.query = query;
    }

    @Nullable
    Meaning in(Folder folder) {
        return folder.vectors()
                .map(vectors -> new Comparison(vector.get(), vectors))
                .orElse(null);
    }

    private final class Comparison implements Meaning {
        private final CompletableFuture<float[]> started;
        private final FolderVectors vectors;

        Comparison(CompletableFuture<float[]> started, FolderVectors vectors) {
            this.started = started;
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
            return started.thenApplyAsync(search, threads).exceptionally(failure -> {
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
