package dev.cairn.projection.words;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.BytesRef;

/** Merges the postings of a concept's spellings, a window of documents at a time, so that its memory follows the matches. */
final class ConceptReader {
    private static final int WINDOW = 2_048;
    private static final float SATURATION = 1.4f;

    private record Spelling(PostingsEnum postings, float strength) {}

    private final ChunkTable table;
    private final List<TermCursor> cursors;

    /** By document of the window. */
    private final long[] touched = new long[WINDOW / Long.SIZE];

    private final float[] chunkCounts = new float[WINDOW];
    private final float[] fileCounts = new float[WINDOW];
    private final float[] strengths = new float[WINDOW];
    private final float[] nameStrengths = new float[WINDOW];

    /** @param cursors one for each of the table's segments */
    ConceptReader(ChunkTable table, List<TermCursor> cursors) {
        this.table = table;
        this.cursors = cursors;
    }

    ConceptMatches read(Concept concept) throws IOException {
        // In the dictionary's order, neighbours are found without reading it again.
        Map<BytesRef, Float> terms = new TreeMap<>();
        concept.spellings().forEach((term, strength) -> {
            terms.put(new BytesRef(term), strength);
            terms.put(new BytesRef(term + ChunkDocuments.ELSEWHERE), strength);
        });
        ConceptMatches matches = new ConceptMatches();
        for (TermCursor cursor : cursors) {
            List<Spelling> spellings = new ArrayList<>();
            for (Map.Entry<BytesRef, Float> term : terms.entrySet()) {
                if (cursor.seek(term.getKey())) {
                    PostingsEnum postings = cursor.postings(spellings.size());
                    postings.nextDoc();
                    spellings.add(new Spelling(postings, term.getValue()));
                }
            }
            for (int base = nextDoc(spellings); base != DocIdSetIterator.NO_MORE_DOCS; base = nextDoc(spellings)) {
                for (Spelling spelling : spellings) {
                    count(spelling, base, cursor.leaf.table().lengths);
                }
                flush(base, cursor.leaf, matches);
            }
        }
        return matches;
    }

    private static int nextDoc(List<Spelling> spellings) {
        int next = DocIdSetIterator.NO_MORE_DOCS;
        for (Spelling spelling : spellings) {
            next = Math.min(next, spelling.postings().docID());
        }
        return next;
    }

    private void count(Spelling spelling, int base, long[] lengths) throws IOException {
        PostingsEnum postings = spelling.postings();
        float strength = spelling.strength();
        for (int doc = postings.docID(); doc < base + WINDOW; doc = postings.nextDoc()) {
            int at = doc - base;
            int counts = postings.freq();
            touched[at >>> 6] |= 1L << at;
            strengths[at] = strength > strengths[at] ? strength : strengths[at];
            add(at, WordField.BODY, counts, lengths[doc], strength);
            if (counts != WordField.BODY.countIn(counts)) {
                add(at, WordField.CONTEXT, counts, lengths[doc], strength);
                add(at, WordField.SUMMARY, counts, lengths[doc], strength);
                add(at, WordField.NAME, counts, lengths[doc], strength);
                if (WordField.NAME.countIn(counts) > 0 && strength > nameStrengths[at]) {
                    nameStrengths[at] = strength;
                }
            }
        }
    }

    private void add(int at, WordField field, int counts, long lengths, float strength) {
        float count = strength * field.weight * field.countIn(counts);
        if (count > 0) {
            float relativeLength = ChunkDocuments.length(lengths, field) / table.averageLengths[field.ordinal()];
            chunkCounts[at] += count / (1 - field.lengthPenalty + field.lengthPenalty * relativeLength);
            fileCounts[at] += field == WordField.CONTEXT ? 0 : count;
        }
    }

    private void flush(int base, ChunkTable.Leaf leaf, ConceptMatches matches) {
        int[] blocks = leaf.table().blocks;
        for (int word = 0; word < touched.length; word++) {
            for (long bits = touched[word]; bits != 0; bits &= bits - 1) {
                int at = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                int slot = leaf.slotBase() + blocks[base + at];
                if (table.live[slot]) {
                    float score = strengths[at] * chunkCounts[at] / (chunkCounts[at] + SATURATION);
                    matches.add(slot, base + at, score, strengths[at], nameStrengths[at], fileCounts[at]);
                }
                chunkCounts[at] = 0;
                fileCounts[at] = 0;
                strengths[at] = 0;
                nameStrengths[at] = 0;
            }
            touched[word] = 0;
        }
    }
}
