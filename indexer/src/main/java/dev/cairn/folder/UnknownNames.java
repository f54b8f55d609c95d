package dev.cairn.folder;

import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.core.Texts;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A target that is no symbol may still name something, such as a query or a row. Its error says where the text stands. */
record UnknownNames(Searches searches, Call call) {
    private static final Pattern NAME = Pattern.compile("[\\w.-]{4,100}");
    private static final int MOST_LINES = 8;
    private static final int LINE_CHARS = 100;

    CairnException explain(CairnException failure, @Nullable String target, @Nullable String root) {
        if (failure.code() != ErrorCode.NOT_FOUND
                || target == null
                || !NAME.matcher(target).matches()) {
            return failure;
        }
        SearchRequest exact = new SearchRequest(
                target,
                root,
                MOST_LINES + 1,
                0,
                null,
                List.of(),
                SearchRequest.Tests.INCLUDE,
                null,
                null,
                0,
                true,
                false,
                20_000,
                true);
        Reply<SearchResult> reply = searches.run(exact, root, call);
        List<String> lines = reply.result().results().stream()
                .filter(hit -> !Boolean.TRUE.equals(hit.extracted()) && hit.startS() == null)
                .flatMap(hit -> Objects.requireNonNullElse(hit.matches(), List.<SearchResult.Match>of()).stream()
                        .map(match -> "%s:%d: %s"
                                .formatted(
                                        reply.severalRoots() ? hit.root().resolve(hit.path()) : hit.path(),
                                        match.line(),
                                        Texts.abbreviate(match.text().strip(), LINE_CHARS))))
                .toList();
        // A common word's lines would say nothing.
        return lines.isEmpty() || lines.size() > MOST_LINES
                ? failure
                : new CairnException(
                        failure.code(),
                        failure.getMessage() + " The text stands on these lines:\n" + String.join("\n", lines),
                        failure);
    }
}
