package dev.cairn.query.search;

import dev.cairn.catalog.ChunkIds;
import dev.cairn.projection.words.Concept;
import dev.cairn.projection.words.WordScores;
import dev.cairn.projection.words.WordSearch;
import dev.cairn.query.Meaning;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One text's matches in one folder, by words and by vectors. */
final class Matches {
    private static final int NEAREST = 200;
    private static final double CROWDED = 0.6;

    final QueryTerms terms;
    final Map<Integer, WordScores.FileMatch> files;
    /** Empty until {@link #awaitMeaning}. */
    final Map<Long, Float> cosines = new HashMap<>();

    private final Map<Integer, List<Float>> cosinesByFile = new HashMap<>();
    private final Map<Integer, Map<Long, WordScores.Match>> chunksByFile = new HashMap<>();
    private final Map<Integer, FileTraits> allowed;
    private final WordScores scores;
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
                : meaning.nearest(NEAREST, searched(folder.files()));
        Map.Entry<List<Concept>, WordScores> scored = folder.words().search(search -> {
            List<Concept> concepts = spelling.run(search);
            return Map.entry(concepts, search.score(concepts));
        });
        scores = scored.getValue();
        terms = new QueryTerms(scored.getKey(), scores);
        files = scores.files(allowed::containsKey);
    }

    /** Null for all. Where much of a folder is generated or translated, that would take all of the nearest places. */
    private @Nullable Set<Integer> searched(FileTable table) {
        long all = 0;
        long kept = 0;
        Set<Integer> ids = new HashSet<>();
        for (FileTraits traits : allowed.values()) {
            all += traits.file().chunks();
            if (!traits.generated() && !(traits.messages() && traits.sideline())) {
                kept += traits.file().chunks();
                ids.add(traits.file().id());
            }
        }
        return kept > 0 && kept < CROWDED * all ? ids : allowed.size() == table.byId.size() ? null : allowed.keySet();
    }

    boolean isMainline(int fileId) {
        return Objects.requireNonNull(allowed.get(fileId)).isMainline();
    }

    boolean isWaiting() {
        return !nearest.isDone();
    }

    void awaitMeaning() {
        cosines.putAll(nearest.join());
        cosines.keySet().removeIf(id -> !allowed.containsKey(ChunkIds.fileOf(id)));
        cosines.forEach((id, cosine) -> cosinesByFile
                .computeIfAbsent(ChunkIds.fileOf(id), unused -> new ArrayList<>())
                .add(cosine));
        cosinesByFile.values().forEach(list -> list.sort(Comparator.reverseOrder()));
    }

    /** Whatever the request's filters. */
    Map<Integer, WordScores.FileMatch> filesAmong(IntPredicate ids) {
        return scores.files(ids);
    }

    WordScores.FileMatch file(int id) {
        return files.getOrDefault(id, WordScores.FileMatch.NONE);
    }

    /** Highest first. */
    List<Float> cosinesIn(int fileId) {
        return cosinesByFile.getOrDefault(fileId, List.of());
    }

    boolean matches(int fileId) {
        return files.containsKey(fileId) || cosinesByFile.containsKey(fileId);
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
