package dev.cairn.projection.words;

import dev.cairn.core.NaturalLanguage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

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

    private static final float CHUNK_SATURATION = 1.4f;
    private static final float FILE_SATURATION = 3f;
    private static final float FILE_LENGTH_PENALTY = 0.6f;

    private final DirectoryReader reader;
    private final ChunkTable table;
    private final Map<String, List<Cursor>> cursors = new HashMap<>();

    WordSearch(DirectoryReader reader, ChunkTable table) {
        this.reader = reader;
        this.table = table;
    }

    /** Whether a chunk has the term in its name. */
    public boolean isInNames(String term) throws IOException {
        return holds(WordField.NAME, term);
    }

    public boolean isInBodies(String term) throws IOException {
        return holds(WordField.BODY, term);
    }

    /** The inverse document frequency of a term in the chunks' text; 0 if none has it. */
    public float rarity(String term) throws IOException {
        int holding = count(WordField.BODY.name(), term, Integer.MAX_VALUE);
        return holding == 0 ? 0 : rarity(holding, table.liveChunks);
    }

    /** Terms of names that begin with a prefix and are longer. */
    public List<String> completions(String prefix, int limit) throws IOException {
        return termsFrom(WordField.NAME.name(), prefix, term -> !term.equals(prefix), limit);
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
        Map<NaturalLanguage, Integer> passages = new EnumMap<>(NaturalLanguage.class);
        for (NaturalLanguage language : NaturalLanguage.values()) {
            passages.put(language, count(Vocabulary.FIELD, Vocabulary.markOf(language), Integer.MAX_VALUE));
        }
        return passages;
    }

    public WordScores score(List<Concept> concepts) throws IOException {
        WordScores scores = new WordScores(table, concepts.size());
        Tally tally = new Tally();
        float essentialRarity = 0;
        for (int i = 0; i < concepts.size(); i++) {
            Concept concept = concepts.get(i);
            for (Map.Entry<String, Float> spelling : concept.spellings().entrySet()) {
                tally.count(spelling.getKey(), spelling.getValue());
            }
            scores.frequencies[i] = tally.touched;
            scores.rarities[i] = rarity(tally.presence(), table.liveChunks);
            essentialRarity += concept.essential() ? concept.weight() * scores.rarities[i] : 0;
            tally.flush(concept, scores.rarities[i], scores);
        }
        for (float[] coverage : List.of(scores.chunkCoverage, scores.fileNameCoverage)) {
            for (int i = 0; i < coverage.length && essentialRarity > 0; i++) {
                coverage[i] /= essentialRarity;
            }
        }

        return scores;
    }

    /** The ids of the chunks, of some files, that have a term in their text. */
    public Set<Long> chunksWith(String term, IntPredicate acceptsFile) throws IOException {
        Set<Long> ids = new HashSet<>();
        for (Cursor cursor : cursorsOf(WordField.BODY.name())) {
            PostingsEnum postings = cursor.terms.seekExact(new BytesRef(term)) ? cursor.postings() : null;
            while (postings != null && postings.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
                int doc = cursor.docBase + postings.docID();
                if (table.fileSlots[doc] >= 0 && acceptsFile.test(table.fileIds[table.fileSlots[doc]])) {
                    ids.add(table.ids[doc]);
                }
            }
        }
        return ids;
    }

    long[] liveChunkIds() {
        return IntStream.range(0, table.ids.length)
                .filter(doc -> table.fileSlots[doc] >= 0)
                .mapToLong(doc -> table.ids[doc])
                .sorted()
                .toArray();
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

    private boolean holds(WordField field, String term) throws IOException {
        return count(field.name(), term, 1) > 0;
    }

    /** The live chunks that have a term; it may stop at {@code enough}. */
    private int count(String field, String term, int enough) throws IOException {
        BytesRef bytes = new BytesRef(term);
        int holding = 0;
        for (Cursor cursor : cursorsOf(field)) {
            if (holding >= enough || !cursor.terms.seekExact(bytes)) {
                continue;
            }
            if (!cursor.hasDeletions) {
                holding += cursor.terms.docFreq();
                continue;
            }
            PostingsEnum postings = cursor.postings();
            while (holding < enough && postings.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
                holding += table.fileSlots[cursor.docBase + postings.docID()] >= 0 ? 1 : 0;
            }
        }
        return holding;
    }

    private List<Cursor> cursorsOf(String field) throws IOException {
        List<Cursor> open = cursors.get(field);
        if (open == null) {
            open = new ArrayList<>();
            for (LeafReaderContext leaf : reader.leaves()) {
                open.add(new Cursor(
                        leaf.docBase,
                        leaf.reader().hasDeletions(),
                        org.apache.lucene.index.Terms.getTerms(leaf.reader(), field)
                                .iterator()));
            }
            cursors.put(field, open);
        }
        return open;
    }

    private static float rarity(float holding, int all) {
        return (float) Math.log(1 + (all - holding + 0.5) / (holding + 0.5));
    }

    /** One field of one segment. A search keeps it for all of its terms, since a new one would fill its buffers again. */
    private static final class Cursor {
        final int docBase;
        final boolean hasDeletions;
        final TermsEnum terms;
        private @Nullable PostingsEnum last;

        Cursor(int docBase, boolean hasDeletions, TermsEnum terms) {
            this.docBase = docBase;
            this.hasDeletions = hasDeletions;
            this.terms = terms;
        }

        /** Of the current term. */
        PostingsEnum postings() throws IOException {
            last = terms.postings(last, PostingsEnum.FREQS);
            return last;
        }
    }

    /** One concept's occurrences. */
    private final class Tally {
        private final float[] chunkCounts = new float[table.ids.length];
        /** The weight of the best spelling that each chunk holds. */
        private final float[] strengths = new float[table.ids.length];

        private final int[] touchedDocs = new int[table.ids.length];
        private final float[] fileCounts = new float[table.fileIds.length];
        private final float[] nameStrengths = new float[table.fileIds.length];
        private final float averageFileLength = averageFileLength();
        int touched;

        void count(String term, float strength) throws IOException {
            BytesRef bytes = new BytesRef(term);
            for (WordField field : WordField.values()) {
                for (Cursor cursor : cursorsOf(field.name())) {
                    PostingsEnum postings = cursor.terms.seekExact(bytes) ? cursor.postings() : null;
                    while (postings != null && postings.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
                        add(cursor.docBase + postings.docID(), field, postings.freq(), strength);
                    }
                }
            }
        }

        float presence() {
            float sum = 0;
            for (int i = 0; i < touched; i++) {
                sum += strengths[touchedDocs[i]];
            }
            return sum;
        }

        void flush(Concept concept, float rarity, WordScores scores) {
            for (int i = 0; i < touched; i++) {
                int doc = touchedDocs[i];
                scores.chunkScores[doc] += concept.weight()
                        * rarity
                        * strengths[doc]
                        * chunkCounts[doc]
                        / (chunkCounts[doc] + CHUNK_SATURATION);
                scores.chunkCoverage[doc] += concept.essential() ? concept.weight() * rarity * strengths[doc] : 0;
                chunkCounts[doc] = 0;
                strengths[doc] = 0;
            }
            touched = 0;
            for (int slot = 0; slot < fileCounts.length; slot++) {
                float count = fileCounts[slot]
                        / (1 - FILE_LENGTH_PENALTY + FILE_LENGTH_PENALTY * table.fileLengths[slot] / averageFileLength);
                scores.fileScores[slot] += concept.weight() * rarity * count / (count + FILE_SATURATION);
                scores.fileNameCoverage[slot] +=
                        concept.essential() ? concept.weight() * rarity * nameStrengths[slot] : 0;
                fileCounts[slot] = 0;
                nameStrengths[slot] = 0;
            }
        }

        private void add(int doc, WordField field, int frequency, float strength) {
            int slot = table.fileSlots[doc];
            if (slot < 0) {
                return;
            }
            if (strengths[doc] == 0) {
                touchedDocs[touched++] = doc;
            }
            strengths[doc] = Math.max(strengths[doc], strength);
            float relativeLength =
                    ChunkDocuments.length(table.lengths[doc], field) / table.averageLengths[field.ordinal()];
            chunkCounts[doc] += strength
                    * field.weight
                    * frequency
                    / (1 - field.lengthPenalty + field.lengthPenalty * relativeLength);
            if (field == WordField.NAME) {
                nameStrengths[slot] = Math.max(nameStrengths[slot], strength);
            }
            fileCounts[slot] += field == WordField.CONTEXT ? 0 : strength * field.weight * frequency;
        }

        private float averageFileLength() {
            double sum = 0;
            for (float length : table.fileLengths) {
                sum += length;
            }
            return (float) Math.max(1, sum / Math.max(1, table.fileLengths.length));
        }
    }
}
