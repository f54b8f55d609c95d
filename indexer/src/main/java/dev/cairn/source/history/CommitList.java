package dev.cairn.source.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The commits of a folder that have been read.
 *
 * @param byHash newest first
 * @param total how many there will be
 * @param hasOlder whether the limit leaves some out
 * @param failure why git could not list them all
 */
public record CommitList(
        Map<String, VisibleCommit> byHash,
        int total,
        boolean hasOlder,
        @Nullable String failure) {
    public static final CommitList EMPTY = new CommitList(Map.of(), 0, false, null);

    /** Sentences on the commits that it lacks. */
    public List<String> caveats() {
        List<String> sentences = new ArrayList<>();
        if (failure != null) {
            sentences.add("Some commits could not be read (%s). `git fsck` shows any damage.".formatted(failure));
        } else if (byHash.size() < total) {
            sentences.add("History is still being read: the newest %d of %d commits were searched."
                    .formatted(byHash.size(), total));
        }
        if (hasOlder) {
            sentences.add("Only the newest %d commits are searched. Raise limits.maxCommits in config.json for more."
                    .formatted(total));
        }
        return sentences;
    }
}
