package dev.cairn.projection.ngrams;

import java.util.HashSet;
import java.io.IOException;
import java.util.Set;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;

/** Finds the files whose n-grams allow them to hold some required text. */
final class NgramQuery {
    /** Lucene takes 1,024 clauses. */
    private static final int MAX_TERMS = 1_000;

    private static final int MAX_TERMS_OF_LITERAL = 48;
    private static final Query ALL = new MatchAllDocsQuery();

    private final int termsOfLiteral;
    private final Query query;

    NgramQuery(RequiredText required) {
        this.termsOfLiteral = Math.min(MAX_TERMS_OF_LITERAL, MAX_TERMS / Math.max(1, literals(required)));
        this.query = of(required);
    }

    boolean allowsAll() {
        return query.equals(ALL);
    }

    /** Their ids. */
    Set<Integer> files(IndexReader reader) throws IOException {
        IndexSearcher searcher = new IndexSearcher(reader);
        searcher.setQueryCache(null);
        Weight weight = searcher.createWeight(searcher.rewrite(query), ScoreMode.COMPLETE_NO_SCORES, 1);
        Set<Integer> files = new HashSet<>();
        for (LeafReaderContext segment : reader.leaves()) {
            Scorer scorer = weight.scorer(segment);
            DocIdSetIterator docs = scorer == null ? DocIdSetIterator.empty() : scorer.iterator();
            NumericDocValues ids = DocValues.getNumeric(segment.reader(), FileDocuments.FILE);
            Bits live = segment.reader().getLiveDocs();
            for (int doc = docs.nextDoc(); doc != DocIdSetIterator.NO_MORE_DOCS; doc = docs.nextDoc()) {
                if ((live == null || live.get(doc)) && ids.advanceExact(doc)) {
                    files.add((int) ids.longValue());
                }
            }
        }
        return files;
    }

    private Query of(RequiredText required) {
        if (required instanceof RequiredText.Literal literal) {
            int[] grams = Ngrams.ofLiteral(literal.folded());
            int taken = Math.min(grams.length, termsOfLiteral);
            return join(
                    IntStream.range(0, taken)
                            .map(i -> grams[(int) ((long) i * grams.length / taken)])
                            .distinct()
                            .mapToObj(NgramQuery::term)
                            .toList(),
                    Occur.FILTER);
        }
        List<Query> parts = required.parts().stream().map(this::of).toList();
        if (required instanceof RequiredText.Any) {
            return parts.contains(ALL) ? ALL : join(parts, Occur.SHOULD);
        }
        return join(parts.stream().filter(part -> !part.equals(ALL)).toList(), Occur.FILTER);
    }

    private static Query term(int gram) {
        return new TermQuery(new Term(Ngrams.FIELD, Ngrams.write(gram, new BytesRef(new byte[Ngrams.TERM_BYTES]))));
    }

    private static Query join(List<Query> parts, Occur occur) {
        if (parts.size() <= 1) {
            return parts.isEmpty() ? ALL : parts.get(0);
        }
        BooleanQuery.Builder joined = new BooleanQuery.Builder();
        parts.forEach(part -> joined.add(part, occur));
        return joined.build();
    }

    private static int literals(RequiredText required) {
        return required instanceof RequiredText.Literal
                ? 1
                : required.parts().stream().mapToInt(NgramQuery::literals).sum();
    }
}
