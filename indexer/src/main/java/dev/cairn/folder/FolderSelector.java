package dev.cairn.folder;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The folders that one front can query. Thread-safe. */
public interface FolderSelector {
    /** For the last two components, see {@link dev.cairn.api.Reply}. */
    record Selection(
            List<Folder> folders,
            boolean severalRoots,
            @Nullable String commit) {}

    /** A request's `root`, and its argument as that root understands it. */
    record Route(@Nullable String root, @Nullable String argument) {}

    /** What a `root` argument covers, once it is as far indexed as the query needs or has time for. */
    Selection select(@Nullable String root, QueryContext query);

    /** The other folders that the front may see, and that edges may lead to from those that a `root` selected. */
    default List<Folder> siblings(List<Folder> selected, QueryContext query) {
        return List.of();
    }

    /** A file that the front may read, whether it is indexed or not. Empty where the front reads no files. */
    default Optional<Path> readable(String path, @Nullable String root) {
        return Optional.empty();
    }

    /** Another root than the given one, if a path or an id belongs to it. */
    default Route route(@Nullable String root, @Nullable String argument) {
        return new Route(root, argument);
    }
}
