package dev.cairn.query.search;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.model.embed.Embedder;
import dev.cairn.projection.words.WordIndex;
import dev.cairn.projection.words.WordScores;
import dev.cairn.query.Meaning;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** How well a query matches each commit of one folder, by words and by meaning. */
public final class CommitScores {
    private static final int NEAREST = 200;

    /** The weights of a commit's share of the best score by words, its share of the query, and its cosine. */
    private static final double WORDS = 0.25;

    private static final double COVERAGE = 0.15;
    private static final double MEANING = 0.6;

    /** A commit answers if it holds most of the query, is near it, or is both to a lesser degree. */
    private static final double SURE_COVERAGE = 0.75;

    private static final double SURE_COSINE = 0.5;
    private static final double SURE_TOGETHER = 0.85;

    /** @param score from 0 to 1 */
    public record Score(double score, boolean isSure) {}

    private CommitScores() {}

    /**
     * By the commits' file ids.
     *
     * @param meanings gives null where there are no vectors
     * @param allowed null for all
     */
    public static Map<Integer, Score> of(
            String text,
            WordIndex words,
            SearchScope.Meanings meanings,
            @Nullable Set<Integer> allowed,
            Embedder model) {
        SearchQuery query = SearchQuery.of(text, model.isRemote(), FolderLanguages.of(List.of(words)));
        String embedded = query.forEmbedding(model.readsCode());
        Meaning meaning = embedded.isBlank() ? null : meanings.of(embedded);
        CompletableFuture<Map<Long, Float>> nearest =
                meaning == null ? CompletableFuture.completedFuture(Map.of()) : meaning.nearest(NEAREST, allowed);
        WordScores scores = words.search(search -> search.score(Expansion.of(query, search)));
        Map<Integer, WordScores.FileMatch> matches = new HashMap<>();
        scores.forEachBound((id, bound) -> {
            if (allowed == null || allowed.contains(id)) {
                matches.put(id, scores.file(id));
            }
        });
        Map<Integer, Float> cosines = new HashMap<>();
        nearest.join().forEach((chunk, cosine) -> cosines.put(ChunkIds.fileOf(chunk), Math.max(0, cosine)));
        double best = matches.values().stream()
                .mapToDouble(WordScores.FileMatch::bestChunk)
                .max()
                .orElse(1);
        // One that is not among the nearest is at most as near as the last of them.
        float floor = cosines.size() < NEAREST ? 0 : Collections.min(cosines.values());
        return Maps.toMap(Sets.union(matches.keySet(), cosines.keySet()), id -> {
            WordScores.FileMatch match = matches.getOrDefault(id, WordScores.FileMatch.NONE);
            double cosine = cosines.getOrDefault(id, floor);
            double coverage = match.bestCoverage();
            return new Score(
                    WORDS * match.bestChunk() / best + COVERAGE * coverage + MEANING * cosine,
                    coverage >= SURE_COVERAGE
                            || cosine >= SURE_COSINE
                            || (coverage > 0 && coverage + cosine >= SURE_TOGETHER));
        });
    }
}
