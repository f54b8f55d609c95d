package dev.cairn.query.search;

import dev.cairn.catalog.ChunkIds;
import dev.cairn.projection.words.Concept;
import dev.cairn.projection.words.WordScores;
import dev.cairn.query.Meaning;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToDoubleFunction;

/** One folder's matches for a query by words, vectors and file names, before any file is read. */
final class Candidates {
    private static final int NEAREST = 200;
    /** The cosine of the passage at this rank counts as no likeness at all. */
    private static final int BASELINE_RANK = 150;

    final SearchScope folder;
    final QueryTerms terms;
    final Map<Integer, WordScores.FileMatch> fileMatches;
    /** Empty until {@link #awaitMeaning}. */
    final Map<Long, Float> cosines = new HashMap<>();
    /** By chunk id, kept from the ranking by words for the final one. */
    final Map<Long, Float> proximities = new HashMap<>();

    /** The files that match by words or name. Vectors only raise a score, so a ranking without them may narrow these. */
    List<FileTraits> contenders;

    final Map<Integer, FileTraits> allowed;
    final WordScores scores;
    private final CompletableFuture<Map<Long, Float>> nearest;

    Candidates(SearchScope folder, SearchQuery query, Map<Integer, FileTraits> allowed) {
        this.folder = folder;
        this.allowed = allowed;
        Meaning meaning = folder.meaning();
        nearest = meaning == null || allowed.isEmpty()
                ? CompletableFuture.completedFuture(Map.of())
                : meaning.nearest(NEAREST, allowed.size() == folder.files().byId.size() ? null : allowed.keySet());
        Map.Entry<List<Concept>, WordScores> scored = folder.words().search(search -> {
            List<Concept> concepts = Expansion.of(query, search);
            return Map.entry(concepts, search.score(concepts));
        });
        scores = scored.getValue();
        terms = new QueryTerms(scored.getKey(), scores);
        fileMatches = scores.files(allowed::containsKey);
        contenders = allowed.values().stream()
                .filter(traits -> fileMatches.containsKey(traits.file().id()) || query.spellsOut(traits.lowerName()))
                .toList();
    }

    boolean isWaiting() {
        return !nearest.isDone();
    }

    void awaitMeaning() {
        cosines.putAll(nearest.join());
        cosines.keySet().removeIf(id -> !allowed.containsKey(ChunkIds.fileOf(id)));
    }

    /** The best raw scores over all folders, which make their scores comparable. */
    record Scale(float words, float fileWords, float nearest, float baseline) {
        /** In a small folder even the last of the nearest may be a good match. */
        private static final float LEAST_SPREAD = 0.2f;

        static Scale of(List<Candidates> all) {
            List<Float> cosines = all.stream()
                    .flatMap(one -> one.cosines.values().stream())
                    .sorted(Comparator.reverseOrder())
                    .toList();
            float nearest = cosines.isEmpty() ? 0 : cosines.get(0);
            float baseline = cosines.isEmpty() ? 0 : cosines.get(Math.min(BASELINE_RANK, cosines.size() - 1));
            return new Scale(
                    highest(all, WordScores.FileMatch::bestChunk),
                    highest(all, WordScores.FileMatch::whole),
                    nearest,
                    Math.min(baseline, nearest - LEAST_SPREAD));
        }

        double meaning(float cosine) {
            return cosine == 0 ? 0 : Math.max(0, (cosine - baseline) / (nearest - baseline));
        }

        private static float highest(List<Candidates> all, ToDoubleFunction<WordScores.FileMatch> score) {
            return (float) all.stream()
                    .flatMap(one -> one.fileMatches.values().stream())
                    .mapToDouble(score)
                    .reduce(Float.MIN_NORMAL, Math::max);
        }
    }

    /** Each file's cosines, highest first. */
    Map<Integer, List<Float>> cosinesByFile() {
        Map<Integer, List<Float>> byFile = new HashMap<>();
        cosines.forEach((id, cosine) -> byFile.computeIfAbsent(ChunkIds.fileOf(id), unused -> new ArrayList<>())
                .add(cosine));
        byFile.values().forEach(list -> list.sort(Comparator.reverseOrder()));
        return byFile;
    }
}
