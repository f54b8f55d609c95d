package dev.cairn.source.git;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A commit as git gives it: nothing is masked or left out.
 *
 * @param date the author's, in ISO 8601
 */
public record LoggedCommit(String hash, String date, String author, String message, List<FileChange> changes) {
    /**
     * Paths are from the top of the repository.
     *
     * @param before null if the file was added
     * @param after null if it was deleted
     */
    public record FileChange(
            @Nullable String before, @Nullable String after) {
        /** The later one. */
        public String path() {
            return Objects.requireNonNull(after != null ? after : before);
        }
    }
}
