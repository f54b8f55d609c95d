package dev.cairn.projection.words;

import com.google.common.collect.Maps;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;

/** How well each chunk and each file of one snapshot matches a query's words. */
public final class WordScores {
    /**
     * One chunk's match.
     *
     * @param coverage the share of the query's essential concepts that it holds, weighted by their rarity
     */
    public record Match(float score, float coverage) {
        public static final Match NONE = new Match(0, 0);
    }

    /**
     * One file's match.
     *
     * @param whole its score as one document
     * @param nameCoverage the share of the query that its chunks' names hold
     */
    public record FileMatch(float bestChunk, float bestCoverage, float whole, float nameCoverage) {
        public static final FileMatch NONE = new FileMatch(0, 0, 0, 0);
    }

    final float[] chunkScores;
    final float[] chunkCoverage;
    final float[] fileScores;
    final float[] fileNameCoverage;
    final float[] rarities;
    final int[] frequencies;
    private final ChunkTable table;

    WordScores(ChunkTable table, int concepts) {
        this.table = table;
        this.chunkScores = new float[table.ids.length];
        this.chunkCoverage = new float[table.ids.length];
        this.fileScores = new float[table.fileIds.length];
        this.fileNameCoverage = new float[table.fileIds.length];
        this.rarities = new float[concepts];
        this.frequencies = new int[concepts];
    }

    /** The inverse document frequency of the query's concept at this index. */
    public float rarity(int concept) {
        return rarities[concept];
    }

    /** How many chunks hold that concept. */
    public int frequency(int concept) {
        return frequencies[concept];
    }

    /** The accepted files that match at all, by id. */
    public Map<Integer, FileMatch> files(IntPredicate acceptsFile) {
        float[] best = new float[fileScores.length];
        float[] coverage = new float[fileScores.length];
        for (int doc = 0; doc < chunkScores.length; doc++) {
            if (chunkScores[doc] > 0) {
                int slot = table.fileSlots[doc];
                best[slot] = Math.max(best[slot], chunkScores[doc]);
                coverage[slot] = Math.max(coverage[slot], chunkCoverage[doc]);
            }
        }
        Map<Integer, FileMatch> found = Maps.newHashMapWithExpectedSize(best.length);
        for (int slot = 0; slot < best.length; slot++) {
            if (best[slot] > 0 && acceptsFile.test(table.fileIds[slot])) {
                found.put(
                        table.fileIds[slot],
                        new FileMatch(best[slot], coverage[slot], fileScores[slot], fileNameCoverage[slot]));
            }
        }
        return found;
    }

    /** The chunks of a file that match at all, by id. */
    public Map<Long, Match> matchesIn(int fileId) {
        Map<Long, Match> matches = new HashMap<>();
        table.forEachDocOf(fileId, doc -> {
            if (chunkScores[doc] > 0) {
                matches.putIfAbsent(table.ids[doc], new Match(chunkScores[doc], chunkCoverage[doc]));
            }
        });
        return matches;
    }
}
