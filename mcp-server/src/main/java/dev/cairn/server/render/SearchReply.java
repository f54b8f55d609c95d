package dev.cairn.server.render;

import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;

/** Writes search results. */
public final class SearchReply {
    private SearchReply() {}

    public static String write(SearchRequest request, SearchResult result, Envelope envelope) {
        int offset = request.offset();
        Integer total = result.total();
        if (envelope.json()) {
            return SearchJson.write(result, offset, envelope);
        }
        if (result.results().isEmpty()) {
            return envelope.text(offset > 0 ? "No results from offset %d on.".formatted(offset) : "No match.");
        }
        return total == null
                ? new RankedText(request, result, envelope).write()
                : new MatchesText(result.results(), offset, total, envelope).write();
    }

    /** Says how to go on, if anything comes after {@code next}. */
    static String rest(int next, int total, String noun) {
        return next >= total
                ? ""
                : "truncated: %s; go on with offset=%d.".formatted(Cite.count(total - next, "more " + noun), next);
    }
}
