package dev.cairn.projection.words;

import dev.cairn.catalog.IdMask;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.search.DocIdSetIterator;

/** One segment's chunks and files in arrays. A file's documents are added as one block, which Lucene keeps together. */
final class SegmentTable {
    static final WordField[] FIELDS = WordField.values();

    /** By document. */
    final long[] ids;

    final long[] lengths;

    /** Each document's block. */
    final int[] blocks;

    /** By block, and at last the number of documents. */
    final int[] firstDocs;

    final long[] versions;

    /** By field and block: the number of terms, and of the documents that have any. */
    final int[][] termCounts;

    final int[][] holding;

    SegmentTable(LeafReader segment, IdMask mask) throws IOException {
        ids = Arrays.stream(read(segment, ChunkDocuments.ID)).map(mask::chunk).toArray();
        lengths = read(segment, ChunkDocuments.LENGTHS);
        IntStream.Builder starts = IntStream.builder();
        LongStream.Builder stamps = LongStream.builder();
        NumericDocValues stored = DocValues.getNumeric(segment, ChunkDocuments.VERSION);
        while (stored.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
            starts.add(stored.docID());
            stamps.add(stored.longValue());
        }
        firstDocs = starts.add(ids.length).build().toArray();
        versions = stamps.build().toArray();
        blocks = new int[ids.length];
        termCounts = new int[FIELDS.length][versions.length];
        holding = new int[FIELDS.length][versions.length];
        for (int block = 0; block < versions.length; block++) {
            for (int doc = firstDocs[block]; doc < firstDocs[block + 1]; doc++) {
                blocks[doc] = block;
                for (WordField field : FIELDS) {
                    int length = ChunkDocuments.length(lengths[doc], field);
                    termCounts[field.ordinal()][block] += length;
                    holding[field.ordinal()][block] += Math.min(1, length);
                }
            }
        }
    }

    private static long[] read(LeafReader segment, String field) throws IOException {
        long[] values = new long[segment.maxDoc()];
        NumericDocValues stored = DocValues.getNumeric(segment, field);
        for (int doc = 0; doc < values.length && stored.advanceExact(doc); doc++) {
            values[doc] = stored.longValue();
        }
        return values;
    }
}
