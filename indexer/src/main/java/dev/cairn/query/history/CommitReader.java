package dev.cairn.query.history;

import dev.cairn.api.Commit;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.ReadRequest;
import dev.cairn.api.ReadResult;
import dev.cairn.core.Lines;
import dev.cairn.format.commit.CommitText;
import dev.cairn.source.git.LoggedCommit;
import dev.cairn.source.history.VisibleCommit;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.eclipse.jgit.diff.DiffFormatter;

/** Reads a commit that a reply has cited: its message, and what it changed in the files that may be seen. */
public final class CommitReader {
    private static final int MAX_FILES = 50;

    private CommitReader() {}

    /** Empty unless HEAD's history has it, and it may be seen. */
    public static Optional<ReadResult> read(HistoryScope scope, CommitCitation cited, ReadRequest request) {
        return scope.git().ancestor(cited.hash()).stream()
                .flatMap(whole -> scope.commits(List.of(whole)).stream())
                .filter(commit -> !scope.files(commit).isEmpty()
                        || (scope.listed().byHash().containsKey(commit.logged().hash())
                                && commit.logged().changes().isEmpty()))
                .findFirst()
                .map(commit -> part(scope, commit, cited, request));
    }

    private static ReadResult part(
            HistoryScope scope, VisibleCommit commit, CommitCitation cited, ReadRequest request) {
        String hash = commit.logged().hash();
        List<VisibleCommit.File> files =
                scope.files(commit).stream().filter(cited::covers).toList();
        if (cited.path() != null && files.isEmpty()) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "Commit %s did not change %s. Give the hash alone for all that it changed.",
                    Commit.abbreviate(hash), cited.path());
        }
        Lines text = new Lines(text(scope, commit.logged(), files));
        int first = Objects.requireNonNullElse(request.startLine(), cited.firstLine());
        int last = Math.min(Objects.requireNonNullElse(request.endLine(), cited.lastLine()), text.count());
        if (first < 1 || first > last) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "Commit %s has no such lines. Give some from 1 to %d.", Commit.abbreviate(hash), text.count());
        }
        return new ReadResult(
                hash,
                scope.folder().root(),
                Commit.abbreviate(hash) + (cited.path() == null ? "" : ":" + cited.path()),
                first,
                last,
                text.count(),
                "diff",
                text.slice(first, last),
                null,
                ReadResult.COMMIT,
                null,
                null,
                null,
                true,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null);
    }

    private static String text(HistoryScope scope, LoggedCommit logged, List<VisibleCommit.File> files) {
        StringBuilder out = new StringBuilder(
                "%s %s\n%s\n".formatted(logged.date(), logged.author(), CommitText.message(logged.message())));
        for (int i = 0; i < files.size(); i++) {
            VisibleCommit.File file = files.get(i);
            out.append("\n--- %s\n+++ %s\n"
                    .formatted(
                            Objects.requireNonNullElse(file.before(), "/dev/null"),
                            Objects.requireNonNullElse(file.after(), "/dev/null")));
            out.append(
                    i < MAX_FILES
                            ? OldText.change(scope, logged.hash(), file)
                                    .map(CommitReader::patch)
                                    .orElse("(git cannot read it)\n")
                            : "(only the first %d files are compared)\n".formatted(MAX_FILES));
        }
        return out.toString();
    }

    private static String patch(OldText.Change change) {
        ByteArrayOutputStream patch = new ByteArrayOutputStream();
        try (DiffFormatter formatter = new DiffFormatter(patch)) {
            Uncheck.run(
                    () -> formatter.format(change.edits(), OldText.raw(change.before()), OldText.raw(change.after())));
        }
        return patch.toString(StandardCharsets.UTF_8);
    }
}
