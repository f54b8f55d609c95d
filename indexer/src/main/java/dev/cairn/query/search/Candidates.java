package dev.cairn.query.search;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One folder's matches for a query, before any file is ranked. */
final class Candidates {
    final SearchScope folder;
    final Map<Integer, FileTraits> allowed;
    final Weights weights;
    /** Of the query or, for a report, of its title. */
    final Matches subject;

    final @Nullable ReportMatches report;
    /** Of the whole query. */
    final QueryTerms terms;

    final Hints hints = new Hints();

    Candidates(SearchFilter filter, SearchQuery query) {
        folder = filter.folder;
        allowed = filter.allowed;
        weights = new Weights(query, folder);
        String embedded = query.forEmbedding(folder.readsCode());
        subject = new Matches(filter, embedded, search -> Expansion.of(query, search));
        report = query.report == null ? null : new ReportMatches(filter, query, query.report, embedded, hints);
        Matches whole = report == null ? subject : report.whole;
        terms = whole.terms;
        if (!query.isName) {
            new MessageUses(filter, query.terms()).add(whole, hints);
        }
    }

    void awaitMeaning() {
        subject.awaitMeaning();
        if (report != null) {
            report.whole.awaitMeaning();
        }
    }

    /** For {@link #subject} and for {@link #report}, over all folders. */
    record Scales(Scale subject, Scale report) {
        static Scales of(List<Candidates> all) {
            return new Scales(
                    Scale.of(all.stream().map(one -> one.subject).toList()),
                    Scale.of(all.stream()
                            .map(one -> one.report)
                            .filter(Objects::nonNull)
                            .map(report -> report.whole)
                            .toList()));
        }
    }
}
