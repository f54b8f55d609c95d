package dev.cairn.api;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A commit, with its message masked.
 *
 * @param commit its whole hash
 * @param date when it was written, in ISO 8601 with the author's offset
 * @param message all of it, from the subject on
 * @param path in a target's history, where the target then was, if that is not where it is now
 * @param moved in a target's history, true if it moved the target's lines from elsewhere
 * @param files in a search, the first of those that it changed, as they were then named
 * @param matches in an exact search, the first lines that it added or removed
 */
public record Commit(
        String commit,
        Path root,
        String date,
        String author,
        String subject,
        String message,
        @Nullable String path,
        @Nullable Boolean moved,
        @Nullable List<String> files,
        @Nullable Integer filesTotal,
        @Nullable Double score,
        @Nullable List<ChangedLine> matches) {
    private static final int SHORT_HASH = 10;

    /** @param line in the file after the commit if it was added, and else in the file before */
    public record ChangedLine(String path, int line, boolean added, String text) {}

    public static String abbreviate(String hash) {
        return hash.substring(0, Math.min(SHORT_HASH, hash.length()));
    }

    /** Its short hash, day and author. */
    public String label() {
        return label(commit, date, author);
    }

    static String label(String commit, String date, String author) {
        return "%s %s %s".formatted(abbreviate(commit), date.replaceFirst("T.*", ""), author);
    }
}
