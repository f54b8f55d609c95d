package dev.cairn.query.history;

import dev.cairn.api.Commit;
import dev.cairn.format.commit.CommitText;
import dev.cairn.source.git.LoggedCommit;
import dev.cairn.source.history.VisibleCommit;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Shows commits as the tools do. */
final class Commits {
    private static final int MAX_FILES = 20;

    static final Comparator<Commit> NEWEST_FIRST =
            Comparator.comparing((Commit commit) -> time(commit.date())).reversed();

    private Commits() {}

    /** @param path where the target then was, if that is not where it is now */
    static Commit inHistory(Path root, LoggedCommit logged, @Nullable String path, boolean moved) {
        String message = CommitText.message(logged.message());
        return new Commit(
                logged.hash(),
                root,
                logged.date(),
                logged.author(),
                CommitText.subject(message),
                message,
                path,
                moved ? true : null,
                null,
                null,
                null,
                null);
    }

    /** @param first the paths that are listed ahead of its others */
    static Commit found(
            HistoryScope scope,
            VisibleCommit commit,
            Predicate<VisibleCommit.File> first,
            @Nullable Double score,
            @Nullable List<Commit.ChangedLine> matches) {
        LoggedCommit logged = commit.logged();
        String message = CommitText.message(logged.message());
        List<String> paths = scope.files(commit).stream()
                .sorted(Comparator.comparing(file -> !first.test(file)))
                .map(VisibleCommit.File::path)
                .toList();
        return new Commit(
                logged.hash(),
                scope.folder().root(),
                logged.date(),
                logged.author(),
                CommitText.subject(message),
                message,
                null,
                null,
                paths.stream().limit(MAX_FILES).toList(),
                paths.size(),
                score,
                matches);
    }

    /** Git accepts dates that no calendar has. */
    static Instant time(String date) {
        try {
            return OffsetDateTime.parse(date).toInstant();
        } catch (DateTimeParseException e) {
            return Instant.EPOCH;
        }
    }
}
