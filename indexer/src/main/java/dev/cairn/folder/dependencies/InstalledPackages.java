package dev.cairn.folder.dependencies;

import com.google.common.base.Suppliers;
import dev.cairn.api.CairnException;
import dev.cairn.catalog.FileState;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.folder.Folder;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.link.Lists;
import dev.cairn.source.packages.Dependency;
import dev.cairn.source.packages.Ecosystem;
import dev.cairn.source.packages.Installation;
import dev.cairn.source.packages.PackageSource;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Asks the ecosystems for folders' packages, and applies the front's limits and the user's rules. For one query. */
final class InstalledPackages implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(InstalledPackages.class);

    private final FolderAccess access;
    private final RecentListings recent;
    private final Consumer<String> notes;
    private final Supplier<List<Path>> roots;
    private final Map<Path, FolderAccess.Rules> rules = new HashMap<>();
    private final Map<Path, Installation> installations = new HashMap<>();
    private final Map<List<Object>, List<InstalledPackage>> listed = new HashMap<>();

    private final Set<Path> malformed = new TreeSet<>();

    InstalledPackages(FolderAccess access, RecentListings recent, Consumer<String> notes) {
        this.recent = recent;
        this.access = access;
        this.notes = notes;
        this.roots = Suppliers.memoize(access::indexedRoots);
    }

    /** Of the modules in and around the part of each folder that the query covers. */
    List<InstalledPackage> of(List<Folder> folders) {
        return folders.stream()
                .flatMap(folder -> of(folder, ecosystem -> true).stream().filter(found -> {
                    String module = found.dependency().module();
                    return RelativePaths.isWithin(module, folder.within())
                            || RelativePaths.isWithin(folder.within(), module);
                }))
                .toList();
    }

    List<InstalledPackage> of(Folder folder, Predicate<Ecosystem> isWanted) {
        return PackageManagers.ECOSYSTEMS.stream()
                .filter(isWanted)
                .flatMap(
                        ecosystem -> listed
                                .computeIfAbsent(
                                        List.of(folder.stores().root(), ecosystem), key -> list(folder, ecosystem))
                                .stream())
                .toList();
    }

    /** Names the project's own manifests that could not be parsed, and lie above or below one of its paths. */
    void noteMalformed(Path root, String near) {
        List<String> own = malformed.stream()
                .map(file -> root.relativize(file).toString())
                .filter(path ->
                        RelativePaths.isWithin(near, RelativePaths.parent(path)) || RelativePaths.isWithin(path, near))
                .filter(path -> installations.containsKey(root)
                        && installations.get(root).paths().contains(path))
                .toList();
        if (!own.isEmpty()) {
            notes.accept("The dependencies in %s are left out, as the syntax there is wrong. Correct it."
                    .formatted(Texts.listing(own)));
        }
    }

    /** See {@link RecentListings#clear}. */
    void listAgainNextTime() {
        recent.clear();
    }

    @Override
    public void close() {
        listed.values().stream().flatMap(List::stream).forEach(InstalledPackage::close);
    }

    private List<InstalledPackage> list(Folder folder, Ecosystem ecosystem) {
        Path root = folder.stores().root();
        Installation installation = installations.computeIfAbsent(root, unused -> installationOf(folder));
        List<Dependency> found;
        try {
            found = recent.of(ecosystem, installation);
        } catch (RuntimeException | StackOverflowError e) {
            LOG.warn("Cannot list the {} packages of {}", ecosystem.name(), root, e);
            notes.accept("The %s packages of %s cannot be listed (%s). Check its manifests and lock files."
                    .formatted(ecosystem.name(), root, Secrets.mask("", CairnException.describe(e))));
            return List.of();
        }
        return Lists.map(found, dependency -> admit(dependency, root));
    }

    private Installation installationOf(Folder folder) {
        List<String> paths = folder.stores().catalog().query(catalog -> catalog.filesWithin("")).stream()
                .filter(file -> file.state() != FileState.DELETED)
                .map(StoredFile::path)
                .toList();
        return new Installation(
                folder.stores().root(),
                paths,
                DataDirectory.userHome(access.variables()),
                access.variables(),
                access::mayRead,
                malformed::add);
    }

    private InstalledPackage admit(Dependency dependency, Path root) {
        if (dependency.location() instanceof Dependency.Unavailable unavailable) {
            return new InstalledPackage(dependency, root, unavailable.reason());
        }
        PackageSource source = PackageSource.of(dependency).orElseThrow();
        Path base = source.base();
        String label = InstalledPackage.labelOf(dependency);
        if (!access.mayRead(base)) {
            return new InstalledPackage(
                    dependency,
                    root,
                    "%s lies outside this server's folders. Add `--allow %s` to its arguments.".formatted(label, base));
        }
        // Such a package would be a way to all that the project's .gitignore leaves out.
        if (root.startsWith(base)) {
            return new InstalledPackage(
                    dependency,
                    root,
                    "%s is the project's own folder, or holds it. Search without `kind`.".formatted(label));
        }
        List<FolderAccess.Rules> around = Stream.concat(Stream.of(root), roots.get().stream())
                .distinct()
                // The folder around a worktree has no say in it.
                .filter(other -> base.startsWith(other)
                        && (other.equals(root) || !root.startsWith(other) || !base.startsWith(root)))
                .map(this::rulesOf)
                .toList();
        PackageRules own = new PackageRules(dependency, base, rulesOf(root), around);
        return own.excludingAll()
                .map(rule -> new InstalledPackage(
                        dependency, root, "%s is left out by %s. Change that rule to read it.".formatted(label, rule)))
                .orElseGet(() -> new InstalledPackage(dependency, root, source, own));
    }

    private FolderAccess.Rules rulesOf(Path root) {
        return rules.computeIfAbsent(root, unused -> new FolderAccess.Rules(root, access.rulesOf(root)));
    }
}
