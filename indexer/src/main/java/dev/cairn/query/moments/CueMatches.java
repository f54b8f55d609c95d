package dev.cairn.query.moments;

import com.google.common.collect.Maps;
import dev.cairn.catalog.ChunkIds;
import dev.cairn.query.Meaning;
import dev.cairn.query.search.ForeignWords;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The cues of one folder's allowed transcripts that have a query's words or its meaning. */
final class CueMatches {
    private static final int MOST_NEAR = 600;
    private static final int MOST_NEAR_UNFILTERED = 60;
    private static final int LEAST_TRANSCRIPTS_READ = 40;
    private static final double LEAST_MEANING = 0.3;

    private final MomentScope folder;
    private final Map<Integer, MediaFile> files;
    private final MomentFilter filter;

    /** For each word of the query, how well each cue has it. */
    private final List<Map<Long, Float>> having = new ArrayList<>();

    /** The files are by the catalog's id. */
    CueMatches(MomentScope folder, Map<Integer, MediaFile> files, MomentFilter filter) {
        this.folder = folder;
        this.files = files;
        this.filter = filter;
    }

    /** Looks for the query's next word, in any of its forms, and returns how many cues of some files have it. */
    int addWord(String stem, ForeignWords foreign, Set<Integer> fileIds) {
        Map<String, Float> forms = new HashMap<>(foreign.forms().getOrDefault(stem, Map.of()));
        forms.put(stem, 1f);
        Map<Long, Float> fits = new HashMap<>();
        forms.forEach((term, fit) -> folder.words()
                .search(search -> search.chunksWith(term, fileIds::contains))
                .forEach(chunk -> fits.merge(chunk, fit, Math::max)));
        having.add(fits);
        return fits.size();
    }

    /** Decoding a transcript takes time, so of many only those with the most promising cues are read. */
    List<Match> matches(double[] weights, @Nullable Meaning meaning, int wanted) {
        Map<Long, Float> cosines = meaning == null
                ? Map.of()
                : Maps.filterValues(
                        meaning.nearest(MOST_NEAR, files.keySet()).join(), cosine -> cosine >= LEAST_MEANING);
        List<Match> matches = new ArrayList<>();
        promises(weights, cosines).entrySet().stream()
                .filter(file -> files.containsKey(file.getKey()))
                .sorted(Comparator.comparingDouble(
                        file -> -Collections.max(file.getValue().values())))
                .limit(filter.narrowsEvidence() ? files.size() : LEAST_TRANSCRIPTS_READ + wanted)
                .map(file -> Objects.requireNonNull(files.get(file.getKey()))
                        .matches(file.getValue().keySet(), weights.length, filter))
                .forEach(cues -> cues.forEach((chunk, match) -> {
                    IntStream.range(0, weights.length)
                            .forEach(want ->
                                    match.satisfies(want, having.get(want).getOrDefault(chunk, 0f)));
                    match.means(cosines.getOrDefault(chunk, 0f));
                    matches.add(match);
                }));
        return matches;
    }

    /** By file and by chunk. */
    private Map<Integer, Map<Long, Double>> promises(double[] weights, Map<Long, Float> cosines) {
        Map<Integer, Map<Long, Double>> promises = new TreeMap<>();
        BiConsumer<Long, Double> promise =
                (chunk, share) -> promises.computeIfAbsent(ChunkIds.fileOf(chunk), unused -> new HashMap<>())
                        .merge(chunk, share, Double::sum);
        double whole = Arrays.stream(weights).sum();
        IntStream.range(0, weights.length)
                .forEach(want ->
                        having.get(want).forEach((chunk, fit) -> promise.accept(chunk, fit * weights[want] / whole)));
        cosines.entrySet().stream()
                .sorted(Map.Entry.<Long, Float>comparingByValue().reversed())
                .limit(filter.narrowsEvidence() ? MOST_NEAR : MOST_NEAR_UNFILTERED)
                .forEach(near -> promise.accept(near.getKey(), (double) near.getValue()));
        return promises;
    }
}
