package dev.cairn.projection.ngrams;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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
import org.apache.lucene.search.MultiTermQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.TermRangeQuery;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.Bits;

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
        // A range of terms costs far more than one, and rules out less.
        Query ofWholeTerms = of(required, Ngrams.LENGTH);
        this.query = ofWholeTerms.equals(ALL) ? of(required, Ngrams.SHORTEST_LITERAL) : ofWholeTerms;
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

    private Query of(RequiredText required, int shortest) {
        if (required instanceof RequiredText.Literal literal) {
            return literal.folded().length() < shortest ? ALL : of(literal.folded());
        }
        List<Query> parts =
                required.parts().stream().map(part -> of(part, shortest)).toList();
        if (required instanceof RequiredText.Any) {
            return parts.contains(ALL) ? ALL : join(parts, Occur.SHOULD);
        }
        return join(parts.stream().filter(part -> !part.equals(ALL)).toList(), Occur.FILTER);
    }

    private Query of(String literal) {
        int grams = literal.length() - Ngrams.LENGTH + 1;
        if (grams < 1) {
            return termsOfLiteral == 0
                    ? ALL
                    : new TermRangeQuery(
                            Ngrams.FIELD,
                            Ngrams.first(literal),
                            Ngrams.last(literal),
                            true,
                            true,
                            MultiTermQuery.CONSTANT_SCORE_REWRITE);
        }
        int taken = Math.min(grams, termsOfLiteral);
        return join(
                IntStream.range(0, taken)
                        .map(i -> (int) ((long) i * grams / taken))
                        .mapToObj(start -> Ngrams.first(literal.substring(start, start + Ngrams.LENGTH)))
                        .distinct()
                        .<Query>map(term -> new TermQuery(new Term(Ngrams.FIELD, term)))
                        .toList(),
                Occur.FILTER);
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
