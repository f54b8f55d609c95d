package dev.cairn.projection.words;

import dev.cairn.api.Contract;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.IdMask;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Hashes;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.format.Passage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.TermFrequencyAttribute;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexableField;
import org.jspecify.annotations.Nullable;

/** Turns a file's chunks into Lucene documents. */
final class ChunkDocuments {
    static final String FILE = "file";
    static final String ID = "id";

    /** Only on a file's first document: see {@link #versionOf}. */
    static final String VERSION = "version";

    /** Each {@link WordField}'s number of terms, in sixteen bits. */
    static final String LENGTHS = "lengths";

    static final String SHAPE = "shape";
    static final String SEQUENCE = "sequence";

    /** Every term, with its counts in all of the {@link WordField}s as its frequency. */
    static final String TERMS = "terms";

    /** Ends a term of a chunk that lacks it in its body. Both lists are then found by one read of the dictionary. */
    static final String ELSEWHERE = "\0";

    /** The terms of names, to be listed by their prefix. */
    static final String NAMES = "names";

    private static final int SUMMARY_CHARS = 240;

    /** Lucene sums a document's frequencies in an int, and a name's counts are their highest bits. */
    private static final int NAME_CHARS = 300;

    private static final FieldType COUNTED = indexed(IndexOptions.DOCS_AND_FREQS);
    private static final FieldType LISTED = indexed(IndexOptions.DOCS);

    private ChunkDocuments() {}

    static List<List<IndexableField>> of(
            StoredFile file, List<Chunk> chunks, Lines text, Map<Long, String> purposes, IdMask mask) {
        Map<Integer, String> members = Chunk.memberNames(chunks);
        List<String> bodies =
                chunks.stream().map(chunk -> chunk.passage().rankedText(text)).toList();
        List<Set<String>> vocabulary = Vocabulary.entries(file.kind(), bodies);
        List<PassageShape> shapes = PassageShape.ofAll(file, chunks, text, bodies);
        String stem = RelativePaths.stem(file.path());
        List<List<IndexableField>> documents = new ArrayList<>();
        for (int i = 0; i < chunks.size(); i++) {
            Chunk chunk = chunks.get(i);
            Passage passage = chunk.passage();
            Contract contract = passage.contract();
            Counts counts = new Counts();
            counts.add(WordField.NAME, Texts.head(passage.title(), NAME_CHARS));
            List<String> names = List.copyOf(counts.byTerm.keySet());
            counts.add(
                    WordField.CONTEXT,
                    String.join(" ", stem, passage.qualifier(), members.getOrDefault(chunk.ordinal(), "")));
            if (contract != null) {
                counts.add(
                        WordField.SUMMARY,
                        purposes.getOrDefault(chunk.id(), "") + " " + Texts.head(contract.doc(), SUMMARY_CHARS));
            }
            TermSequence sequence = counts.addBody(bodies.get(i));
            List<IndexableField> fields = new ArrayList<>();
            fields.add(new TermsField(TERMS, COUNTED, counts.byTerm.keySet(), counts.byTerm.values()));
            fields.add(new TermsField(NAMES, LISTED, names, List.of()));
            fields.add(new TermsField(Vocabulary.FIELD, LISTED, vocabulary.get(i), List.of()));
            fields.add(new StringField(FILE, Integer.toString(mask.file(file.id())), Field.Store.NO));
            fields.add(new NumericDocValuesField(ID, mask.chunk(chunk.id())));
            fields.add(new NumericDocValuesField(LENGTHS, counts.lengths));
            fields.add(new BinaryDocValuesField(SHAPE, shapes.get(i).toBytes()));
            fields.add(new BinaryDocValuesField(SEQUENCE, sequence.toBytes()));
            if (i == 0) {
                fields.add(new NumericDocValuesField(VERSION, versionOf(file)));
            }
            documents.add(fields);
        }
        return documents;
    }

    /** Tells whether a file's documents were made from what a snapshot of the catalog holds. */
    static long versionOf(StoredFile file) {
        return file.sequence() ^ Hashes.key(file.hash());
    }

    static int length(long lengths, WordField field) {
        return (int) (lengths >>> (16 * field.ordinal())) & 0xFFFF;
    }

    private static FieldType indexed(IndexOptions options) {
        FieldType type = new FieldType();
        type.setIndexOptions(options);
        type.setOmitNorms(true);
        type.freeze();
        return type;
    }

    /** One chunk's terms. */
    private static final class Counts {
        final Map<String, int[]> byTerm = new LinkedHashMap<>(64);
        long lengths;

        void add(WordField field, String text) {
            Terms.forEach(text, term -> count(field, term));
        }

        TermSequence addBody(String body) {
            if (body.length() > TermSequence.MAX_CHARS) {
                add(WordField.BODY, body);
                return TermSequence.of(body);
            }
            TermSequence sequence = new TermSequence();
            Terms.forEach(body, term -> {
                count(WordField.BODY, term);
                sequence.add(term);
            });
            return sequence;
        }

        private void count(WordField field, String term) {
            int[] counts = byTerm.get(term);
            if (counts == null) {
                counts = new int[1];
                byTerm.put(term, counts);
            }
            counts[0] = field.increment(counts[0]);
            lengths += length(lengths, field) < 0xFFFF ? 1L << (16 * field.ordinal()) : 0;
        }
    }

    /** Gives Lucene each term once, with its counts if it has any: no positions are kept. */
    private static final class TermsField extends Field {
        private final Collection<String> terms;
        private final Collection<int[]> counts;

        TermsField(String name, FieldType type, Collection<String> terms, Collection<int[]> counts) {
            super(name, type);
            this.terms = terms;
            this.counts = counts;
        }

        /** Making a stream costs as much as reading a short field, so the last document's is used again. */
        @Override
        public TokenStream tokenStream(Analyzer analyzer, @Nullable TokenStream last) {
            CountStream stream = last instanceof CountStream reused ? reused : new CountStream();
            stream.terms = terms.iterator();
            stream.counts = counts.iterator();
            return stream;
        }
    }

    private static final class CountStream extends TokenStream {
        private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
        private final TermFrequencyAttribute frequency = addAttribute(TermFrequencyAttribute.class);
        private Iterator<String> terms = Collections.emptyIterator();
        private Iterator<int[]> counts = Collections.emptyIterator();

        @Override
        public boolean incrementToken() {
            if (!terms.hasNext()) {
                return false;
            }
            clearAttributes();
            term.append(terms.next());
            if (counts.hasNext()) {
                int packed = counts.next()[0];
                frequency.setTermFrequency(packed);
                if (WordField.BODY.countIn(packed) == 0) {
                    term.append(ELSEWHERE);
                }
            }
            return true;
        }
    }
}
