package dev.cairn.projection.words;

import dev.cairn.catalog.IdMask;
import dev.cairn.api.Contract;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.format.Passage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.TermFrequencyAttribute;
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
    /** Each field's number of terms, in sixteen bits. */
    static final String LENGTHS = "lengths";

    private static final int SUMMARY_CHARS = 240;
    private static final FieldType COUNTED = new FieldType();

    static {
        COUNTED.setIndexOptions(IndexOptions.DOCS_AND_FREQS);
        COUNTED.setOmitNorms(true);
        COUNTED.freeze();
    }

    private ChunkDocuments() {}

    static List<List<IndexableField>> of(StoredFile file, List<Chunk> chunks, Lines text, Map<Long, String> purposes, IdMask mask) {
        Map<Integer, String> members = Chunk.memberNames(chunks);
        List<String> bodies =
                chunks.stream().map(chunk -> chunk.passage().rankedText(text)).toList();
        List<Set<String>> vocabulary = Vocabulary.entries(file.kind(), bodies);
        List<List<IndexableField>> documents = new ArrayList<>();
        for (int i = 0; i < chunks.size(); i++) {
            Chunk chunk = chunks.get(i);
            List<IndexableField> fields = document(
                    file,
                    chunk,
                    members.getOrDefault(chunk.ordinal(), ""),
                    purposes.getOrDefault(chunk.id(), ""),
                    bodies.get(i));
            fields.add(new Counts(Vocabulary.FIELD, vocabulary.get(i)::forEach));
            fields.add(new StringField(FILE, Integer.toString(mask.file(file.id())), Field.Store.NO));
fields.add(new NumericDocValuesField(ID, mask.chunk(chunk.id())));
documents.add(fields);
        }
        return documents;
    }

    static int length(long lengths, WordField field) {
        return (int) (lengths >>> (16 * field.ordinal())) & 0xFFFF;
    }

    private static List<IndexableField> document(
            StoredFile file, Chunk chunk, String members, String purpose, String body) {
        Passage passage = chunk.passage();
        Contract contract = passage.contract();
        List<IndexableField> fields = new ArrayList<>();
        long lengths = 0;
        for (WordField field : WordField.values()) {
            String content = switch (field) {
                case NAME -> passage.title();
                case CONTEXT -> String.join(" ", RelativePaths.stem(file.path()), passage.qualifier(), members);
                case SUMMARY -> contract == null ? "" : purpose + " " + Texts.head(contract.doc(), SUMMARY_CHARS);
                case BODY -> body;
            };
            Counts counts = new Counts(field.name(), sink -> Terms.forEach(content, sink));
            fields.add(counts);
            lengths |= (long) Math.min(counts.total, 0xFFFF) << (16 * field.ordinal());
        }
        
        fields.add(new NumericDocValuesField(LENGTHS, lengths));
        return fields;
    }

    /** Gives Lucene each term once, with its frequency: no positions are kept. */
    private static final class Counts extends Field {
        private final Map<String, int[]> counts = new LinkedHashMap<>();
        int total;

        Counts(String field, Consumer<Consumer<String>> terms) {
            super(field, COUNTED);
            terms.accept(found -> {
                counts.computeIfAbsent(found, unused -> new int[1])[0]++;
                total++;
            });
        }

        /** Making a stream costs as much as reading a short field, so the last document's is used again. */
        @Override
        public TokenStream tokenStream(Analyzer analyzer, @Nullable TokenStream last) {
            CountStream stream = last instanceof CountStream reused ? reused : new CountStream();
            stream.remaining = counts.entrySet().iterator();
            return stream;
        }
    }

    private static final class CountStream extends TokenStream {
        private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
        private final TermFrequencyAttribute frequency = addAttribute(TermFrequencyAttribute.class);
        private Iterator<Map.Entry<String, int[]>> remaining = Collections.emptyIterator();

        @Override
        public boolean incrementToken() {
            if (!remaining.hasNext()) {
                return false;
            }
            clearAttributes();
            Map.Entry<String, int[]> next = remaining.next();
            term.append(next.getKey());
            frequency.setTermFrequency(next.getValue()[0]);
            return true;
        }
    }
}
