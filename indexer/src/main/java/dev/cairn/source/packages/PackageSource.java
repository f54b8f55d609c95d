package dev.cairn.source.packages;

import dev.cairn.api.CairnException;
import dev.cairn.core.RelativePaths;
import dev.cairn.source.Item;
import dev.cairn.source.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The files of one installed package. Links in it are not followed. Its items can be read until it is closed. */
public abstract sealed class PackageSource implements Source, AutoCloseable permits FolderPackage, ArchivePackage {
    public static final int MAX_FILES = 50_000;

    private @Nullable NavigableSet<String> paths;
    private @Nullable String trouble;

    /** Empty if the dependency's source is unavailable. It reads nothing yet. */
    public static Optional<PackageSource> of(Dependency dependency) {
        if (dependency.location() instanceof Dependency.InFolder folder) {
            return Optional.of(new FolderPackage(folder));
        }
        return dependency.location() instanceof Dependency.InArchive archive
                ? Optional.of(new ArchivePackage(archive.archive()))
                : Optional.empty();
    }

    /** The real path of the folder or archive that its files' paths are relative to. */
    public abstract Path base();

    /** At most {@link #MAX_FILES}. */
    public final NavigableSet<String> paths() {
        if (paths == null) {
            paths = new TreeSet<>();
            try {
                collect(paths);
            } catch (IOException e) {
                trouble = "%s cannot be read (%s). Install it again".formatted(base(), CairnException.describe(e));
            }
            if (paths.size() > MAX_FILES) {
                paths.pollLast();
                trouble = "it has more than %d files, and the rest are left out".formatted(MAX_FILES);
            }
        }
        return paths;
    }

    /** Why {@link #paths} is not whole, as the rest of a sentence. */
    public final Optional<String> trouble() {
        return Optional.ofNullable(trouble);
    }

    @Override
    public final List<Item> list(String within) {
        return paths().stream()
                .filter(path -> RelativePaths.isWithin(path, within))
                .flatMap(path -> item(path).stream())
                .toList();
    }

    @Override
    public void close() {}

    /** Stops as soon as it has more than {@link #MAX_FILES}. */
    abstract void collect(NavigableSet<String> found) throws IOException;

    /** Whether a path is relative, and has no empty, "." or ".." part. */
    static boolean isPlain(String path) {
        return !path.isEmpty() && path.indexOf('\0') < 0 && path.equals(RelativePaths.resolve("", path));
    }
}
