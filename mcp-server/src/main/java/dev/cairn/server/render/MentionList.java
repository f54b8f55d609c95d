package dev.cairn.server.render;

import dev.cairn.api.GraphRequest;
import dev.cairn.api.GraphResult;
import dev.cairn.api.GraphResult.Mention;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Writes the mentions that end a reply of expand_graph. */
record MentionList(GraphRequest request, GraphResult result, Envelope envelope) {
    private static final int OF_COMMON_NAME = 10;
    private static final int BESIDE_CUT_EDGES = 5;

    /** How many to show if there is room: of more than a page, only the likeliest, unless the caller is paging. */
    int wanted() {
        int listed = mentions().size();
        return request.offset() == 0 && total() > listed && request.limit() <= GraphRequest.DEFAULT_LIMIT
                ? Math.min(listed, OF_COMMON_NAME)
                : listed;
    }

    /** How many to show even if edges must give way. */
    int least() {
        return Envelope.largest(
                0,
                Math.min(wanted(), BESIDE_CUT_EDGES),
                count -> write(count, false).length() <= envelope.maxChars() / 5);
    }

    String write(int count, boolean compact) {
        if (result.mentionsTotal() == null) {
            return "";
        }
        if (total() == 0) {
            return "mentions: none (edges explain each use of the name in indexed code, templates and config)\n";
        }
        StringBuilder out = new StringBuilder(
                "mentions: %d (lines with the name that no edge explains, likeliest first)\n".formatted(total()));
        Cite.group(mentions().subList(0, count), mention -> envelope.path(mention.root(), mention.path()))
                .forEach((file, inFile) -> out.append(file + "\n")
                        .append(Cite.linePer(
                                inFile.stream()
                                        .sorted(Comparator.comparingInt(Mention::line))
                                        .toList(),
                                mention ->
                                        "  " + mention.line() + ": " + Cite.source(mention.text(), name(), compact))));
        return out + rest(request.offset() + count);
    }

    /** An offset pages the edges too, so it is offered only once it lies beyond them. */
    private String rest(int next) {
        if (next >= total()) {
            return "";
        }
        String remedy = result.candidates() == null && next >= result.total() && next > request.offset()
                ? "go on with offset=" + next
                : total() > request.limit() ? "raise limit and max_chars" : "raise max_chars";
        return "truncated: %s; %s.\n".formatted(Cite.count(total() - next, "more mention"), remedy);
    }

    private String name() {
        return Objects.requireNonNullElse(result.candidates(), result.targets()).stream()
                .map(Cite::simpleName)
                .findFirst()
                .orElse("");
    }

    private List<Mention> mentions() {
        return Objects.requireNonNullElse(result.mentions(), List.of());
    }

    private int total() {
        return Objects.requireNonNullElse(result.mentionsTotal(), 0);
    }
}
