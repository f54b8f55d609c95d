package dev.cairn.projection.words;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How well the chunks and files of one snapshot match a query's words. A file is a block of documents, and each concept's
 * highest score in it gives a bound. Chunks are scored only in the files that are asked for, so a caller skips the
 * others by their bounds.
 */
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
     * One file's match. In a bound, the first two are no less than they really are, and the others are exact.
     *
     * @param whole its score as one document
     * @param nameCoverage the share of the query that its chunks' names hold
     */
    public record FileMatch(float bestChunk, float bestCoverage, float whole, float nameCoverage) {
        public static final FileMatch NONE = new FileMatch(0, 0, 0, 0);
    }

    /** Takes a file that matches. */
    @FunctionalInterface
    public interface BoundVisitor {
        void visit(int fileId, FileMatch bound);
    }

    private static final float FILE_SATURATION = 3f;
    private static final float FILE_LENGTH_PENALTY = 0.6f;

    /** A concept's matches, with what a full one adds to a score and to a coverage. */
    private record Weighted(ConceptMatches matches, float rarity, float score, float coverage) {}

    private static final class Sums {
        final int slot;
        float bestChunk;
        float bestCoverage;
        float whole;
        float nameCoverage;

        Sums(int slot) {
            this.slot = slot;
        }
    }

    private final ChunkTable table;
    private final List<Weighted> concepts = new ArrayList<>();
    private final List<Sums> matching = new ArrayList<>();
    private final @Nullable Sums[] bySlot;
    private final Map<Integer, FileMatch> scored = new HashMap<>();
    private float wholeCoverage;

    WordScores(ChunkTable table) {
        this.table = table;
        this.bySlot = new Sums[table.fileIds.length];
    }

    void add(Concept concept, ConceptMatches matches, float rarity) {
        float score = concept.weight() * rarity;
        float coverage = concept.essential() ? score : 0;
        concepts.add(new Weighted(matches, rarity, score, coverage));
        wholeCoverage += coverage;
        for (ConceptMatches.FileMaxima file : matches.files) {
            Sums sums = bySlot[file.slot];
            if (sums == null) {
                sums = new Sums(file.slot);
                bySlot[file.slot] = sums;
                matching.add(sums);
            }
            float count = file.count
                    / (1
                            - FILE_LENGTH_PENALTY
                            + FILE_LENGTH_PENALTY * table.fileLengths[file.slot] / table.averageFileLength);
            sums.bestChunk += score * file.score;
            sums.bestCoverage += coverage * file.strength;
            sums.whole += score * count / (count + FILE_SATURATION);
            sums.nameCoverage += coverage * file.nameStrength;
        }
    }

    /** The inverse document frequency of the query's concept at this index. */
    public float rarity(int concept) {
        return concepts.get(concept).rarity();
    }

    /** How many chunks hold that concept. */
    public int frequency(int concept) {
        return concepts.get(concept).matches().size;
    }

    public void forEachBound(BoundVisitor visitor) {
        for (Sums sums : matching) {
            if (sums.bestChunk > 0) {
                visitor.visit(table.fileIds[sums.slot], boundOf(sums));
            }
        }
    }

    public FileMatch bound(int fileId) {
        ChunkTable.Block block = table.blockOf(fileId);
        Sums sums = block == null ? null : bySlot[block.slot()];
        return sums == null ? FileMatch.NONE : boundOf(sums);
    }

    /** Scores the file's chunks, once. */
    public FileMatch file(int fileId) {
        return scored.computeIfAbsent(fileId, this::score);
    }

    /** The chunks of a file that match at all, by id. */
    public Map<Long, Match> matchesIn(int fileId) {
        ChunkTable.Block block = table.blockOf(fileId);
        if (block == null) {
            return Map.of();
        }
        float[] sums = sumsIn(block);
        Map<Long, Match> matches = new HashMap<>();
        for (int at = 0; at < sums.length; at += 2) {
            if (sums[at] > 0) {
                matches.put(
                        block.leaf().table().ids[block.firstDoc() + at / 2], new Match(sums[at], share(sums[at + 1])));
            }
        }
        return matches;
    }

    private FileMatch score(int fileId) {
        ChunkTable.Block block = table.blockOf(fileId);
        Sums file = block == null ? null : bySlot[block.slot()];
        if (block == null || file == null) {
            return FileMatch.NONE;
        }
        float[] sums = sumsIn(block);
        float best = 0;
        float coverage = 0;
        for (int at = 0; at < sums.length; at += 2) {
            best = sums[at] > best ? sums[at] : best;
            coverage = sums[at + 1] > coverage ? sums[at + 1] : coverage;
        }
        return new FileMatch(best, share(coverage), file.whole, share(file.nameCoverage));
    }

    /** Each chunk's score and coverage, by turns. They are summed in the bounds' order, so rounding never exceeds those. */
    private float[] sumsIn(ChunkTable.Block block) {
        float[] sums = new float[2 * (block.endDoc() - block.firstDoc())];
        for (Weighted concept : concepts) {
            ConceptMatches matches = concept.matches();
            int file = matches.find(block.slot());
            if (file >= 0) {
                for (int i = matches.files.get(file).first, end = matches.end(file); i < end; i++) {
                    int at = 2 * (matches.docs[i] - block.firstDoc());
                    sums[at] += concept.score() * matches.scores[i];
                    sums[at + 1] += concept.coverage() * matches.strengths[i];
                }
            }
        }
        return sums;
    }

    private FileMatch boundOf(Sums sums) {
        return new FileMatch(sums.bestChunk, share(sums.bestCoverage), sums.whole, share(sums.nameCoverage));
    }

    private float share(float coverage) {
        return wholeCoverage > 0 ? coverage / wholeCoverage : coverage;
    }
}
