package dev.cairn.projection.words;

import java.util.Arrays;
import dev.cairn.catalog.IdMask;
import dev.cairn.catalog.ChunkIds;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.util.Bits;
import org.jspecify.annotations.Nullable;

/** Each document's chunk, file and lengths in arrays, for one snapshot. Only live documents count in the averages. */
final class ChunkTable {
    private record Segment(long[] ids, long[] lengths) {}

    final long[] ids;
    final long[] lengths;
    /** A dense number for each document's file; -1 for a deleted document. */
    final int[] fileSlots;

    final int[] fileIds;
    final float[] fileLengths;
    final float[] averageLengths = new float[WordField.values().length];
    final int liveChunks;

    private final Map<Integer, Integer> slots = new LinkedHashMap<>();
    private final int[] firstDocs;
    private final Object key;
    private final Map<Object, Segment> segments = new HashMap<>();

    ChunkTable(DirectoryReader reader, @Nullable ChunkTable earlier, IdMask mask) throws IOException {
        key = reader.getReaderCacheHelper().getKey();
        ids = new long[reader.maxDoc()];
        lengths = new long[reader.maxDoc()];
        fileSlots = new int[reader.maxDoc()];
        liveChunks = reader.numDocs();
        for (LeafReaderContext leaf : reader.leaves()) {
            Object core = leaf.reader().getCoreCacheHelper().getKey();
            Segment known = earlier == null ? null : earlier.segments.get(core);
            Segment segment = known != null
                    ? known
                    : new Segment(Arrays.stream(read(leaf.reader(), ChunkDocuments.ID)).map(mask::chunk).toArray(), read(leaf.reader(), ChunkDocuments.LENGTHS));
            segments.put(core, segment);
            System.arraycopy(segment.ids(), 0, ids, leaf.docBase, segment.ids().length);
            System.arraycopy(segment.lengths(), 0, lengths, leaf.docBase, segment.lengths().length);
            Bits live = leaf.reader().getLiveDocs();
            for (int doc = 0; doc < segment.ids().length; doc++) {
                fileSlots[leaf.docBase + doc] = live == null || live.get(doc)
                        ? slots.computeIfAbsent(ChunkIds.fileOf(segment.ids()[doc]), unused -> slots.size())
                        : -1;
            }
        }
        fileIds = slots.keySet().stream().mapToInt(Integer::intValue).toArray();
        fileLengths = new float[fileIds.length];
        firstDocs = new int[fileIds.length];
        for (int doc = ids.length - 1; doc >= 0; doc--) {
            if (fileSlots[doc] >= 0) {
                firstDocs[fileSlots[doc]] = doc;
            }
        }
        measure();
    }

    boolean describes(DirectoryReader reader) {
        return key.equals(reader.getReaderCacheHelper().getKey());
    }

    /** A file's documents are added as one block, which Lucene keeps together. */
    void forEachDocOf(int fileId, IntConsumer visitor) {
        int slot = slots.getOrDefault(fileId, -1);
        for (int doc = slot < 0 ? ids.length : firstDocs[slot]; doc < ids.length && fileSlots[doc] == slot; doc++) {
            visitor.accept(doc);
        }
    }

    private void measure() {
        for (WordField field : WordField.values()) {
            long sum = 0;
            int holding = 0;
            for (int doc = 0; doc < ids.length; doc++) {
                int length = fileSlots[doc] < 0 ? 0 : ChunkDocuments.length(lengths[doc], field);
                sum += length;
                holding += length > 0 ? 1 : 0;
                if (field == WordField.BODY && length > 0) {
                    fileLengths[fileSlots[doc]] += length;
                }
            }
            averageLengths[field.ordinal()] = Math.max(1, (float) sum / Math.max(1, holding));
        }
    }

    private static long[] read(LeafReader segment, String field) throws IOException {
        long[] values = new long[segment.maxDoc()];
        NumericDocValues stored = segment.getNumericDocValues(field);
        for (int doc = 0; doc < values.length && stored.advanceExact(doc); doc++) {
            values[doc] = stored.longValue();
        }
        return values;
    }
}
