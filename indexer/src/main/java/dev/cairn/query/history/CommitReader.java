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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.eclipse.jgit.diff.DiffFormatter;

/** Reads a commit that a reply has cited: its message, and what it changed in the files that may be seen. */
public final class CommitReader {
    private static final Pattern HASH = Pattern.compile("[0-9a-f]{7,64}");
    private static final Pattern CITATION = Pattern.compile("(?:\\[\\d+] )?(?:commit )?(" + HASH + ")(?: \\d{4}-.*)?");
    private static final int MAX_FILES = 50;

    private CommitReader() {}

    static boolean isHash(String text) {
        return HASH.matcher(text).matches();
    }

    /** The hash, if a target cites a commit. */
    public static Optional<String> hashIn(String target) {
        Matcher cited = CITATION.matcher(target.strip());
        return cited.matches() ? Optional.of(cited.group(1)) : Optional.empty();
    }

    /** Empty unless HEAD's history has it, and it may be seen. */
    public static Optional<ReadResult> read(HistoryScope scope, String hash, ReadRequest request) {
        return scope.git().ancestor(hash).stream()
                .flatMap(whole -> scope.commits(List.of(whole)).stream())
                .filter(commit -> !scope.files(commit).isEmpty()
                        || (scope.listed().byHash().containsKey(commit.logged().hash())
                                && commit.logged().changes().isEmpty()))
                .findFirst()
                .map(commit -> part(scope, commit, request));
    }

    private static ReadResult part(HistoryScope scope, VisibleCommit commit, ReadRequest request) {
        Lines text = new Lines(text(scope, commit));
        String hash = commit.logged().hash();
        int first = Objects.requireNonNullElse(request.startLine(), 1);
        int last = Math.min(Objects.requireNonNullElse(request.endLine(), text.count()), text.count());
        if (first < 1 || first > last) {
            throw ErrorCode.INVALID_ARGUMENT.failure(
                    "Commit %s has no such lines. Give some from 1 to %d.", Commit.abbreviate(hash), text.count());
        }
        return new ReadResult(
                hash,
                scope.folder().root(),
                Commit.abbreviate(hash),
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

    private static String text(HistoryScope scope, VisibleCommit commit) {
        LoggedCommit logged = commit.logged();
        StringBuilder out = new StringBuilder(
                "%s %s\n%s\n".formatted(logged.date(), logged.author(), CommitText.message(logged.message())));
        List<VisibleCommit.File> files = scope.files(commit);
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
