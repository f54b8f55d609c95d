package dev.cairn.server.render;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cairn.api.Commit;
import dev.cairn.api.Confidence;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.core.Json;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Writes the commits that a search found. */
public final class CommitsReply {
    private static final int FILES_SHOWN = 4;
    private static final int SHORT_CHARS = 200;

    private CommitsReply() {}

    public static String write(SearchRequest request, SearchResult result, Envelope envelope) {
        SearchResult.Commits found = Objects.requireNonNull(result.commits());
        List<Commit> page = found.page();
        int offset = request.offset();
        if (envelope.json()) {
            ObjectNode body = Json.MAPPER.valueToTree(result);
            body.remove("commits");
            body.set("results", Json.MAPPER.valueToTree(page));
            return new JsonReply(envelope, body)
                    .page(offset + page.size(), offset + page.size() + (found.hasMore() ? 1 : 0))
                    .cutProse(SHORT_CHARS)
                    .cutLists("files", FILES_SHOWN)
                    .cutPage("results", offset)
                    .write();
        }
        if (page.isEmpty()) {
            return envelope.text(offset > 0 ? "No commits from offset %d on.".formatted(offset) : "No commit matches.");
        }
        return envelope.text(page.size(), count -> {
            StringBuilder out = new StringBuilder(result.confidence() == Confidence.LOW ? Cite.LOW_CONFIDENCE : "");
            for (int i = 0; i < count; i++) {
                out.append(CommitLines.of(page.get(i), i == 0)).append(changes(page.get(i), envelope));
            }
            return out
                    + (count < page.size() || found.hasMore()
                            ? "truncated: go on with offset=%d.".formatted(offset + count)
                            : "");
        });
    }

    private static String changes(Commit commit, Envelope envelope) {
        if (commit.matches() != null) {
            return Cite.linePer(
                    commit.matches(),
                    line -> "  %s %s:%d: %s"
                            .formatted(
                                    line.added() ? "+" : "-",
                                    envelope.path(commit.root(), line.path()),
                                    line.line(),
                                    Cite.line(line.text())));
        }
        List<String> files = Objects.requireNonNullElse(commit.files(), List.of());
        int others = Objects.requireNonNullElse(commit.filesTotal(), 0) - FILES_SHOWN;
        return files.isEmpty()
                ? ""
                : files.stream()
                        .limit(FILES_SHOWN)
                        .map(path -> envelope.path(commit.root(), path))
                        .collect(Collectors.joining(
                                ", ", "  files: ", others > 0 ? " and " + others + " more\n" : "\n"));
    }
}
