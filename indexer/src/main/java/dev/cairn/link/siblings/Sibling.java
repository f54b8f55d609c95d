package dev.cairn.link.siblings;

import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Position;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.source.git.Repository;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * A snapshot of one of the folders that are joined.
 *
 * @param filesNaming the ids of all files that hold a name, and perhaps of others
 */
public record Sibling(Path root, CatalogReader catalog, Function<String, Set<Integer>> filesNaming) {
    /** All that a folder's part in a join follows from. */
    public record Version(Path root, Position position, long graph) {}

    public Version version() {
        return new Version(root, catalog.position(), catalog.graphVersion());
    }

    String name() {
        return Objects.toString(root.getFileName(), "root");
    }

    /** Whether the two hold the same code, as two worktrees of a repository do. */
    public boolean repeats(Sibling other) {
        Optional<Repository> own = Repository.around(root);
        Optional<Repository> theirs = Repository.around(other.root);
        if (own.isEmpty() || theirs.isEmpty() || own.equals(theirs)) {
            return false;
        }
        return AbsolutePaths.real(own.get().commonFolder())
                .equals(AbsolutePaths.real(theirs.get().commonFolder()));
    }
}
