package dev.cairn.server.render;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.api.SearchResult;
import dev.cairn.api.SearchResult.Hit;
import dev.cairn.core.Clips;
import dev.cairn.core.Json;
import java.util.List;
import java.util.Objects;

/** Writes search results as JSON. A snippet that must shrink keeps its matching line. */
final class SearchJson {
    private static final int SHORT_CHARS = 200;

    private SearchJson() {}

    static String write(SearchResult result, int offset, Envelope envelope) {
        List<Hit> hits = result.results();
        ObjectNode body = Json.MAPPER.valueToTree(result);
        body.path("results").forEach(hit -> ((ObjectNode) hit).remove("preview"));
        int longest =
                hits.stream().mapToInt(hit -> hit.snippet().length()).max().orElse(0);
        int total = Objects.requireNonNullElse(result.total(), offset + hits.size());
        JsonReply reply =
                new JsonReply(envelope, body).page(offset + hits.size(), total).cutLists("related", 0);
        if (result.total() != null) {
            reply.cutLists("also", 0).cutLists("matches", 1);
        }
        return reply.reduce(
                        SHORT_CHARS,
                        longest,
                        (whole, chars) -> {
                            for (int i = 0; i < hits.size(); i++) {
                                narrow(hits.get(i), chars, (ObjectNode)
                                        whole.path("results").path(i));
                            }
                        },
                        "prose",
                        chars -> "Long values are shortened.")
                .cutProse(SHORT_CHARS)
                .cutPage("results", offset, 1, total - offset)
                .write();
    }

    /** Keeps the snippet's start if that reaches the matching line, and else starts there. A long line is cut around the match. */
    private static void narrow(Hit hit, int chars, ObjectNode into) {
        List<String> lines = List.of(hit.snippet().split("\n", -1));
        int match = Objects.requireNonNullElse(hit.matchLine(), hit.snippetLine()) - hit.snippetLine();
        int first = join(lines, 0, match).length() <= chars ? 0 : match;
        int last = Envelope.largest(
                match, lines.size() - 1, end -> join(lines, first, end).length() <= chars);
        String text = join(lines, first, last);
        SearchResult.Preview preview = hit.preview();
        into.put("snippet", Clips.around(text, preview == null ? 0 : preview.matchColumn(), chars))
                .put("snippet_line", hit.snippetLine() + first);
    }

    private static String join(List<String> lines, int first, int last) {
        return String.join("\n", lines.subList(first, last + 1));
    }
}
