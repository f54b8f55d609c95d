package dev.cairn.query.search;

import dev.cairn.catalog.ChunkIds;
import dev.cairn.projection.words.WordScores;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The best raw scores of one text over all folders, which make their scores comparable. */
record Scale(float words, float coverage, float fileWords, float nearest, float baseline) {
    /** The cosine of the passage at this rank counts as no likeness at all. */
    private static final int BASELINE_RANK = 150;
    /** In a small folder even the last of the nearest may be a good match. */
    private static final float LEAST_SPREAD = 0.2f;

    /** Tests and examples often match best. They set the scale only where they are nearer than this, or score a quarter more. */
    private static final float MOST_LEAD = 0.08f;

    private static final double LEAST_SHARE = 0.8;

    /** How near a passage usually is that holds all of a query. */
    private static final double COSINE_OF_ALL_WORDS = 0.55;

    static Scale of(List<Matches> all) {
        List<Float> cosines = all.stream()
                .flatMap(one -> one.cosines.values().stream())
                .sorted(Comparator.reverseOrder())
                .toList();
        float nearest = cosines.isEmpty() ? 0 : cosines.get(0);
        float mainline = all.stream()
                .flatMap(one -> one.cosines.entrySet().stream()
                        .filter(entry -> one.isMainline(ChunkIds.fileOf(entry.getKey()))))
                .map(Map.Entry::getValue)
                .reduce(0f, Math::max);
        nearest = Math.max(mainline, nearest - MOST_LEAD);
        float baseline = cosines.isEmpty() ? 0 : cosines.get(Math.min(BASELINE_RANK, cosines.size() - 1));
        return new Scale(
                highest(all, WordScores.FileMatch::bestChunk),
                highest(all, WordScores.FileMatch::bestCoverage),
                highest(all, WordScores.FileMatch::whole),
                nearest,
                Math.min(baseline, nearest - LEAST_SPREAD));
    }

    double meaning(float cosine) {
        return cosine == 0 ? 0 : Math.max(0, (cosine - baseline) / (nearest - baseline));
    }

    /** For a text that has no vector, by the share of the query that it holds. 0 while no text has one. */
    double meaningOfWords(double share) {
        return nearest <= 0 ? 0 : Math.min(1, meaning((float) (COSINE_OF_ALL_WORDS * Math.sqrt(share))));
    }

    /** Of the first few of some cosines. */
    double sumOfMeaning(List<Float> cosines, int count) {
        double sum = 0;
        for (int i = 0; i < Math.min(count, cosines.size()); i++) {
            sum += meaning(cosines.get(i));
        }
        return sum;
    }

    private static float highest(List<Matches> all, ToDoubleFunction<WordScores.FileMatch> score) {
        double highest = Float.MIN_NORMAL;
        for (Matches one : all) {
            highest = Math.max(highest, one.highest(score, LEAST_SHARE));
        }
        return (float) highest;
    }
}
