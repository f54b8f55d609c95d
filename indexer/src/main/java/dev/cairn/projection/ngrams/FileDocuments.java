package dev.cairn.projection.ngrams;

import java.util.List;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.BytesTermAttribute;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.Term;
import org.apache.lucene.util.BytesRef;

/** A file as a Lucene document: its id, and its n-grams without counts or positions. */
final class FileDocuments {
    static final String FILE = "file";

    private static final FieldType NGRAMS = new FieldType();

    static {
        NGRAMS.setIndexOptions(IndexOptions.DOCS);
        NGRAMS.setOmitNorms(true);
        NGRAMS.freeze();
    }

    private FileDocuments() {}

    static Term key(int fileId) {
        return new Term(FILE, Integer.toString(fileId));
    }

    static List<Field> of(int fileId, int[] grams) {
        return List.of(
                new StringField(FILE, Integer.toString(fileId), Field.Store.NO),
                new NumericDocValuesField(FILE, fileId),
                new Field(Ngrams.FIELD, new Tokens(grams), NGRAMS));
    }

    private static final class Tokens extends TokenStream {
        private final BytesTermAttribute attribute = addAttribute(BytesTermAttribute.class);
        private final BytesRef term = new BytesRef(new byte[Ngrams.TERM_BYTES]);
        private final int[] grams;
        private int next;

        Tokens(int[] grams) {
            this.grams = grams;
        }

        @Override
        public boolean incrementToken() {
            if (next == grams.length) {
                return false;
            }
            attribute.setBytesRef(Ngrams.write(grams[next++], term));
            return true;
        }
    }
}
