package dev.cairn.projection.words;

import dev.cairn.catalog.ChunkIds;
import dev.cairn.catalog.IdMask;
import dev.cairn.core.NaturalLanguage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.util.Bits;
import org.jspecify.annotations.Nullable;

/**
 * The files of one snapshot, each with a dense number, its slot. Only live files count in the averages. The segments'
 * tables are shared between snapshots, so a new one reads only the documents that are new.
 */
final class ChunkTable {
    /** A segment, whose first block has the slot {@code slotBase}. */
    record Leaf(LeafReaderContext context, SegmentTable table, int slotBase) {}

    /** Where a live file's documents lie in their segment, the last excluded. */
    record Block(int slot, Leaf leaf, int firstDoc, int endDoc, long version) {}

    final List<Leaf> leaves = new ArrayList<>();

    /** By slot. */
    final int[] fileIds;

    final boolean[] live;
    final float[] fileLengths;
    final float averageFileLength;
    final float[] averageLengths = new float[SegmentTable.FIELDS.length];
    final int liveChunks;

    /** Counted on first need, since that reads all postings of a segment with deletions. */
    volatile @Nullable Map<NaturalLanguage, Integer> passagesByLanguage;

    private final Map<Integer, Block> blocks = new HashMap<>();
    private final Map<Object, SegmentTable> segments = new HashMap<>();
    private final Object key;

    ChunkTable(DirectoryReader reader, @Nullable ChunkTable earlier, IdMask mask) throws IOException {
        key = reader.getReaderCacheHelper().getKey();
        liveChunks = reader.numDocs();
        int slots = 0;
        for (LeafReaderContext context : reader.leaves()) {
            Object core = context.reader().getCoreCacheHelper().getKey();
            SegmentTable known = earlier == null ? null : earlier.segments.get(core);
            SegmentTable table = known != null ? known : new SegmentTable(context.reader(), mask);
            segments.put(core, table);
            leaves.add(new Leaf(context, table, slots));
            slots += table.versions.length;
        }
        fileIds = new int[slots];
        live = new boolean[slots];
        fileLengths = new float[slots];
        leaves.forEach(this::addFiles);
        for (WordField field : SegmentTable.FIELDS) {
            long holding = sumOfLive(table -> table.holding[field.ordinal()]);
            averageLengths[field.ordinal()] =
                    Math.max(1, (float) sumOfLive(table -> table.termCounts[field.ordinal()]) / Math.max(1, holding));
        }
        averageFileLength = (float) Math.max(
                1,
                (double) sumOfLive(table -> table.termCounts[WordField.BODY.ordinal()]) / Math.max(1, blocks.size()));
    }

    boolean describes(DirectoryReader reader) {
        return key.equals(reader.getReaderCacheHelper().getKey());
    }

    @Nullable
    Block blockOf(int fileId) {
        return blocks.get(fileId);
    }

    long[] liveChunkIds() {
        return blocks.values().stream()
                .flatMapToLong(block -> Arrays.stream(block.leaf().table().ids, block.firstDoc(), block.endDoc()))
                .sorted()
                .toArray();
    }

    private void addFiles(Leaf leaf) {
        SegmentTable table = leaf.table();
        Bits liveDocs = leaf.context().reader().getLiveDocs();
        for (int block = 0; block < table.versions.length; block++) {
            int slot = leaf.slotBase() + block;
            int first = table.firstDocs[block];
            fileIds[slot] = ChunkIds.fileOf(table.ids[first]);
            fileLengths[slot] = table.termCounts[WordField.BODY.ordinal()][block];
            live[slot] = liveDocs == null || liveDocs.get(first);
            if (live[slot]) {
                blocks.put(
                        fileIds[slot], new Block(slot, leaf, first, table.firstDocs[block + 1], table.versions[block]));
            }
        }
    }

    private long sumOfLive(Function<SegmentTable, int[]> byBlock) {
        long sum = 0;
        for (Leaf leaf : leaves) {
            int[] values = byBlock.apply(leaf.table());
            for (int block = 0; block < values.length; block++) {
                sum += live[leaf.slotBase() + block] ? values[block] : 0;
            }
        }
        return sum;
    }
}
