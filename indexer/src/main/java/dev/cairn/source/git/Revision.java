package dev.cairn.source.git;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Which commit a folder shows, and whether its files differ from it.
 *
 * @param commit null if git knows none here
 */
public record Revision(@Nullable String commit, boolean dirty) {
    public static Revision of(Path folder, Cancellation cancellation) {
        GitChanges git = new GitChanges(folder, cancellation);
        String commit = null;
        try {
            commit = git.head().orElse(null);
            boolean clean = commit == null
                    || (git.untracked().isEmpty() && git.differences("HEAD").isEmpty());
            return new Revision(commit, !clean);
        } catch (CairnException gitFailed) {
            cancellation.check();
            // A tree that could not be compared counts as dirty.
            return new Revision(commit, commit != null);
        }
    }
}
