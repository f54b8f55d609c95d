package dev.cairn.source.history;

import dev.cairn.source.git.LoggedCommit;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Applies a folder's rules, as they are now, to the paths of its commits. For one thread. */
public final class HistoryRules {
    private final Path root;
    private final Path top;
    private final Predicate<String> excludes;
    private final Map<String, Boolean> excluded = new HashMap<>();

    /** By each path that a file had before the commits seen so far, the last one that it has had. */
    private final Map<String, String> renames = new HashMap<>();

    /**
     * @param top of the repository, which may lie above or below the folder
     * @param excludes takes a path that is relative to the folder
     */
    public HistoryRules(Path root, Path top, Predicate<String> excludes) {
        this.root = root;
        this.top = top;
        this.excludes = excludes;
    }

    /** A path of the folder's, from the top of the repository. */
    public String fromTop(String path) {
        return top.relativize(root.resolve(path)).toString();
    }

    /** The reverse; null if it lies outside the folder. */
    public @Nullable String inFolder(String fromTop) {
        try {
            Path path = top.resolve(fromTop).normalize();
            return path.startsWith(root) ? root.relativize(path).toString() : null;
        } catch (InvalidPathException e) {
            return null;
        }
    }

    /** Whether a path, from the top of the repository, lies in the folder and a rule covers it. */
    public boolean isExcluded(String fromTop) {
        String path = inFolder(fromTop);
        return path != null && excluded.computeIfAbsent(path, excludes::test);
    }

    /** Commits must come newest first, since each one's renames bear on those before it. */
    public VisibleCommit apply(LoggedCommit commit) {
        List<VisibleCommit.File> files = new ArrayList<>();
        Map<String, String> earlier = new HashMap<>();
        for (LoggedCommit.FileChange change : commit.changes()) {
            String today = change.after() == null ? change.path() : renames.getOrDefault(change.path(), change.path());
            String before = visible(change.before());
            String after = visible(change.after());
            String shown = after != null ? after : before;
            if (shown != null && !isExcluded(today)) {
                files.add(new VisibleCommit.File(before, after, Objects.requireNonNullElse(inFolder(today), shown)));
            }
            if (change.before() != null) {
                earlier.put(change.before(), today);
            }
        }
        renames.putAll(earlier);
        return new VisibleCommit(commit, files);
    }

    private @Nullable String visible(@Nullable String fromTop) {
        return fromTop == null || isExcluded(fromTop) ? null : inFolder(fromTop);
    }
}
