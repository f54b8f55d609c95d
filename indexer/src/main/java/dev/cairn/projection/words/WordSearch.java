package dev.cairn.projection.words;

import dev.cairn.core.NaturalLanguage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.BytesRef;

/**
 * Scores one snapshot by BM25F. It reads the postings itself because ranking needs three things of one pass, each
 * chunk's score, its coverage of the query and its whole file's score, and because Lucene's own statistics count
 * deleted documents, which would make an edited index rank unlike a fresh one.
 */
public final class WordSearch {
    /** Something done with a snapshot, while it is open. */
    @FunctionalInterface
    public interface Query<T> {
        T run(WordSearch search) throws IOException;
    }

    private final DirectoryReader reader;
    private final ChunkTable table;
    private final Map<String, List<TermCursor>> cursors = new HashMap<>();

    WordSearch(DirectoryReader reader, ChunkTable table) {
        this.reader = reader;
        this.table = table;
    }

    /** Whether a chunk has the term in its name. */
    public boolean isInNames(String term) throws IOException {
        return count(ChunkDocuments.NAMES, term, 1) > 0;
    }

    public boolean isInBodies(String term) throws IOException {
        return count(ChunkDocuments.TERMS, term, 1) > 0;
    }

    /** The inverse document frequency of a term in the chunks' text; 0 if none has it. */
    public float rarity(String term) throws IOException {
        int holding = count(ChunkDocuments.TERMS, term, Integer.MAX_VALUE);
        return holding == 0 ? 0 : rarity(holding, table.liveChunks);
    }

    /** Terms of names that begin with a prefix and are longer. */
    public List<String> completions(String prefix, int limit) throws IOException {
        return termsFrom(ChunkDocuments.NAMES, prefix, term -> !term.equals(prefix), limit);
    }

    /** The first wanted words of a vocabulary that begin with a prefix. */
    public List<String> words(Vocabulary vocabulary, String prefix, Predicate<String> wanted, int limit)
            throws IOException {
        int start = vocabulary.key().length();
        return termsFrom(
                        Vocabulary.FIELD,
                        vocabulary.key() + prefix,
                        entry -> wanted.test(entry.substring(start)),
                        limit)
                .stream()
                .map(entry -> entry.substring(start))
                .toList();
    }

    /** How many chunks are mostly in each language. */
    public Map<NaturalLanguage, Integer> passagesByLanguage() throws IOException {
        Map<NaturalLanguage, Integer> passages = table.passagesByLanguage;
        if (passages == null) {
            passages = new EnumMap<>(NaturalLanguage.class);
            for (NaturalLanguage language : NaturalLanguage.values()) {
                passages.put(language, count(Vocabulary.FIELD, Vocabulary.markOf(language), Integer.MAX_VALUE));
            }
            table.passagesByLanguage = passages;
        }
        return Collections.unmodifiableMap(passages);
    }

    public WordScores score(List<Concept> concepts) throws IOException {
        WordScores scores = new WordScores(table);
        ConceptReader postings = new ConceptReader(table, cursorsOf(ChunkDocuments.TERMS));
        for (Concept concept : concepts) {
            ConceptMatches matches = postings.read(concept);
            scores.add(concept, matches, rarity((float) matches.presence, table.liveChunks));
        }
        return scores;
    }

    public StoredPassages passages() {
        return new StoredPassages(table);
    }

    /** The ids of the chunks, of some files, that have a term in their text. */
    public Set<Long> chunksWith(String term, IntPredicate acceptsFile) throws IOException {
        Set<Long> ids = new HashSet<>();
        for (TermCursor cursor : cursorsOf(ChunkDocuments.TERMS)) {
            PostingsEnum postings = cursor.seek(new BytesRef(term)) ? cursor.postings(0) : null;
            while (postings != null && postings.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
                int slot = cursor.slotOf(postings.docID());
                if (table.live[slot] && acceptsFile.test(table.fileIds[slot])) {
                    ids.add(cursor.leaf.table().ids[postings.docID()]);
                }
            }
        }
        return ids;
    }

    long[] liveChunkIds() {
        return table.liveChunkIds();
    }

    private List<String> termsFrom(String field, String prefix, Predicate<String> wanted, int limit)
            throws IOException {
        List<String> found = new ArrayList<>();
        org.apache.lucene.index.Terms all = MultiTerms.getTerms(reader, field);
        TermsEnum terms = all == null ? TermsEnum.EMPTY : all.iterator();
        boolean any = terms.seekCeil(new BytesRef(prefix)) != TermsEnum.SeekStatus.END;
        for (BytesRef term = any ? terms.term() : null; term != null && found.size() < limit; term = terms.next()) {
            String text = term.utf8ToString();
            if (!text.startsWith(prefix)) {
                break;
            }
            if (wanted.test(text) && (!reader.hasDeletions() || count(field, text, 1) > 0)) {
                found.add(text);
            }
        }
        return found;
    }

    /** The live chunks that have a term; it may stop at {@code enough}. */
    private int count(String field, String term, int enough) throws IOException {
        BytesRef bytes = new BytesRef(term);
        int holding = 0;
        for (TermCursor cursor : cursorsOf(field)) {
            if (holding >= enough || !cursor.seek(bytes)) {
                continue;
            }
            if (!cursor.leaf.context().reader().hasDeletions()) {
                holding += cursor.docFreq();
                continue;
            }
            PostingsEnum postings = cursor.postings(0);
            while (holding < enough && postings.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
                holding += table.live[cursor.slotOf(postings.docID())] ? 1 : 0;
            }
        }
        return holding;
    }

    private List<TermCursor> cursorsOf(String field) throws IOException {
        List<TermCursor> open = cursors.get(field);
        if (open == null) {
            open = new ArrayList<>();
            for (ChunkTable.Leaf leaf : table.leaves) {
                open.add(new TermCursor(leaf, field));
            }
            cursors.put(field, open);
        }
        return open;
    }

    private static float rarity(float holding, int all) {
        return (float) Math.log(1 + (all - holding + 0.5) / (holding + 0.5));
    }
}
