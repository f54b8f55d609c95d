package dev.cairn.source.packages;

import java.nio.file.Path;
import java.util.List;

/**
 * One package, at the version that is installed.
 *
 * @param ecosystem the {@link Ecosystem#name} that found it
 * @param version "" if it is not known
 * @param module the folder of the manifest that leads to it, relative to the project; "" for the top
 * @param direct whether that manifest names it itself, and not only a lock file or another package
 * @param importNames what code imports it by, as far as that is known without its source: modules, crates or packages
 */
public record Dependency(
        String ecosystem,
        String name,
        String version,
        String module,
        boolean direct,
        List<String> importNames,
        Location location) {

    /** Where its source is, or why there is none. */
    public sealed interface Location {}

    /**
     * Source on the disk. A file's path in the package is relative to {@code base}.
     *
     * @param entries the files and folders under {@code base} that belong to it; empty for all
     */
    public record InFolder(Path base, List<String> entries) implements Location {}

    /** A source jar. A file's path in the package is its entry's name. */
    public record InArchive(Path archive) implements Location {}

    /** @param reason whole sentences that name the package, the cause and the remedy */
    public record Unavailable(String reason) implements Location {}
}
