package dev.cairn.projection.words;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;

/** One field of one segment. A search keeps it for all of its terms, since a new one would fill its buffers again. */
final class TermCursor {
    final ChunkTable.Leaf leaf;
    private final TermsEnum terms;
    private final List<PostingsEnum> open = new ArrayList<>();

    TermCursor(ChunkTable.Leaf leaf, String field) throws IOException {
        this.leaf = leaf;
        this.terms = org.apache.lucene.index.Terms.getTerms(leaf.context().reader(), field)
                .iterator();
    }

    boolean seek(BytesRef term) throws IOException {
        return terms.seekExact(term);
    }

    /** Of the current term, deleted documents included. */
    int docFreq() throws IOException {
        return terms.docFreq();
    }

    /** Of the current term. It takes the place of the last postings of this number; numbers count up from 0. */
    PostingsEnum postings(int number) throws IOException {
        if (number == open.size()) {
            open.add(terms.postings(null, PostingsEnum.FREQS));
        } else {
            open.set(number, terms.postings(open.get(number), PostingsEnum.FREQS));
        }
        return open.get(number);
    }

    int slotOf(int doc) {
        return leaf.slotBase() + leaf.table().blocks[doc];
    }
}
