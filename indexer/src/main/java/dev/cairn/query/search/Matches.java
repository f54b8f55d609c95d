package dev.cairn.query.search;

import dev.cairn.catalog.ChunkIds;
import dev.cairn.projection.words.Concept;
import dev.cairn.projection.words.WordScores;
import dev.cairn.projection.words.WordSearch;
import dev.cairn.query.Meaning;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToDoubleFunction;

/** One text's matches in one folder, by words and by vectors. */
final class Matches {
    private static final int NEAREST = 200;

    final QueryTerms terms;

    /** Whatever the request's filters. */
    final WordScores scores;
    /** Empty until {@link #awaitMeaning}. */
    final Map<Long, Float> cosines = new HashMap<>();

    private final Map<Integer, List<Float>> cosinesByFile = new HashMap<>();
    private final Map<Integer, Map<Long, WordScores.Match>> chunksByFile = new HashMap<>();
    private final Map<Integer, FileTraits> allowed;

    private final CompletableFuture<Map<Long, Float>> nearest;

    /** @param embedded "" if there is nothing to embed */
    Matches(SearchFilter filter, String embedded, WordSearch.Query<List<Concept>> spelling) {
        SearchScope folder = filter.folder;
        allowed = filter.allowed;
        Meaning meaning = embedded.isBlank() || allowed.isEmpty()
                ? null
                : folder.meanings().of(embedded);
        nearest = meaning == null
                ? CompletableFuture.completedFuture(Map.of())
                : meaning.nearest(NEAREST, folder.files().searchedByMeaning(allowed));
        Map.Entry<List<Concept>, WordScores> scored = folder.words().search(search -> {
            List<Concept> concepts = spelling.run(search);
            return Map.entry(concepts, search.score(concepts));
        });
        scores = scored.getValue();
        terms = new QueryTerms(scored.getKey(), scores);
    }

    boolean isMainline(int fileId) {
        return Objects.requireNonNull(allowed.get(fileId)).isMainline();
    }

    /** The highest of a measure among the allowed files, where one that is not mainline counts for only a share. */
    double highest(ToDoubleFunction<WordScores.FileMatch> measure, double share) {
        double[] highest = {0};
        scores.forEachBound((id, bound) -> {
            FileTraits traits = measure.applyAsDouble(bound) > highest[0] ? allowed.get(id) : null;
            if (traits != null) {
                highest[0] = Math.max(highest[0], (traits.isMainline() ? 1 : share) * measure.applyAsDouble(file(id)));
            }
        });
        return highest[0];
    }

    void awaitMeaning() {
        cosines.putAll(nearest.join());
        cosines.keySet().removeIf(id -> !allowed.containsKey(ChunkIds.fileOf(id)));
        cosines.forEach((id, cosine) -> cosinesByFile
                .computeIfAbsent(ChunkIds.fileOf(id), unused -> new ArrayList<>())
                .add(cosine));
        cosinesByFile.values().forEach(list -> list.sort(Comparator.reverseOrder()));
    }

    WordScores.FileMatch file(int id) {
        return scores.file(id);
    }

    /** Those that have one of the nearest passages. */
    Set<Integer> nearFiles() {
        return cosinesByFile.keySet();
    }

    /** Highest first. */
    List<Float> cosinesIn(int fileId) {
        return cosinesByFile.getOrDefault(fileId, List.of());
    }

    boolean matches(int fileId) {
        return scores.bound(fileId).bestChunk() > 0 || cosinesByFile.containsKey(fileId);
    }

    WordScores.Match words(long chunkId) {
        return chunksByFile
                .computeIfAbsent(ChunkIds.fileOf(chunkId), scores::matchesIn)
                .getOrDefault(chunkId, WordScores.Match.NONE);
    }

    /** 0 without vectors. */
    float nearestCosine() {
        return cosines.values().stream().reduce(0f, Math::max);
    }

    float cosine(long chunkId) {
        return cosines.getOrDefault(chunkId, 0f);
    }
}
