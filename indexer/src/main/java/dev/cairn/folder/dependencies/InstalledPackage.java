package dev.cairn.folder.dependencies;

import dev.cairn.source.Item;
import dev.cairn.source.packages.Dependency;
import dev.cairn.source.packages.PackageSource;
import java.nio.file.Path;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One copy of a package, under the rules of a folder that depends on it. For one query's thread. */
final class InstalledPackage implements AutoCloseable {
    private final Dependency dependency;
    private final Path project;
    private final @Nullable PackageSource source;
    private final @Nullable PackageRules rules;

    InstalledPackage(Dependency dependency, Path project, PackageSource source, PackageRules rules) {
        this.dependency = dependency;
        this.project = project;
        this.source = source;
        this.rules = rules;
    }

    /** One whose source cannot be had. */
    InstalledPackage(Dependency dependency, Path project, String reason) {
        this.dependency = new Dependency(
                dependency.ecosystem(),
                dependency.name(),
                dependency.version(),
                dependency.module(),
                dependency.direct(),
                dependency.importNames(),
                new Dependency.Unavailable(reason));
        this.project = project;
        this.source = null;
        this.rules = null;
    }

    /** As replies name it. Followed by a slash and a file's path, it cites that file. */
    static String labelOf(Dependency dependency) {
        return dependency.name() + "@" + (dependency.version().isEmpty() ? "unversioned" : dependency.version());
    }

    Dependency dependency() {
        return dependency;
    }

    String label() {
        return labelOf(dependency);
    }

    /** The root of the folder that depends on it. */
    Path project() {
        return project;
    }

    boolean hasSource() {
        return source != null;
    }

    /** Only if it has source. */
    Path base() {
        return Objects.requireNonNull(source).base();
    }

    /** Whole sentences on why its source cannot be had, or not all of what was listed. */
    Optional<String> trouble() {
        return dependency.location() instanceof Dependency.Unavailable unavailable
                ? Optional.of(unavailable.reason())
                : Objects.requireNonNull(source)
                        .trouble()
                        .map(why -> "The source of %s is not whole: %s.".formatted(label(), why));
    }

    /** Of the files that no rule excludes. */
    NavigableSet<String> paths() {
        return paths(path -> {});
    }

    /** The same, and {@code excluded} is given the others. */
    NavigableSet<String> paths(Consumer<String> excluded) {
        NavigableSet<String> kept = new TreeSet<>();
        for (String path : source == null ? Set.<String>of() : source.paths()) {
            if (exclusion(path).isEmpty()) {
                kept.add(path);
            } else {
                excluded.accept(path);
            }
        }
        return kept;
    }

    /** Be it excluded or not. */
    Optional<Item> item(String path) {
        return source == null ? Optional.empty() : source.item(path);
    }

    Optional<String> exclusion(String path) {
        return rules == null ? Optional.empty() : rules.excluding(path);
    }

    /** Lets go of an open archive. It opens again when it is needed. */
    @Override
    public void close() {
        if (source != null) {
            source.close();
        }
    }
}
