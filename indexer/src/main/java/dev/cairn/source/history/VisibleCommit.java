package dev.cairn.source.history;

import dev.cairn.source.git.LoggedCommit;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A commit with those of its files that lie in a folder, and that no rule excludes.
 *
 * @param logged with the files that are left out too
 */
public record VisibleCommit(LoggedCommit logged, List<File> files) {
    /**
     * Paths are relative to the folder. A side that may not be seen is null, like one that does not exist.
     *
     * @param today its path after all later renames
     */
    public record File(@Nullable String before, @Nullable String after, String today) {
        public String path() {
            return Objects.requireNonNull(after != null ? after : before);
        }
    }

    /** False if it changed only what may not be seen, which its message is then about. */
    public boolean isShown() {
        return !files.isEmpty() || logged.changes().isEmpty();
    }

    public List<String> paths() {
        return files.stream().map(File::path).toList();
    }
}
