package dev.cairn.folder.dependencies;

import dev.cairn.core.RelativePaths;
import dev.cairn.source.disk.Scanner;
import dev.cairn.source.packages.Dependency;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What `exclude` and .cairnignore say of one package's files. A file is judged where it lies, if that is in an indexed
 * folder, and as if the package were a folder of its name beside the manifest. For one thread.
 */
final class PackageRules {
    /** A package's base as some folder's rules see it. The ignore files in and above {@code anchor} apply. */
    private record View(Scanner rules, String anchor, String base, Map<String, Optional<String>> folders) {
        View(Scanner rules, String anchor, String base) {
            this(rules, anchor, base, new HashMap<>());
        }

        Optional<String> excluding(String path, boolean isFolder) {
            if (path.isEmpty()) {
                return Optional.empty();
            }
            String parent = RelativePaths.parent(path);
            if (!folders.containsKey(parent)) {
                folders.put(parent, excluding(parent, true));
            }
            return Objects.requireNonNull(folders.get(parent))
                    .or(() -> RelativePaths.isWithin(anchor, path)
                            ? rules.ownRule(path, isFolder)
                            : rules.ownRuleBelow(anchor, path, isFolder));
        }
    }

    private final List<View> views = new ArrayList<>();

    PackageRules(Dependency dependency, Path base, FolderAccess.Rules project, List<FolderAccess.Rules> around) {
        String module = dependency.module();
        Stream.concat(
                        Stream.of(dependency.name(), InstalledPackage.labelOf(dependency))
                                .map(alias -> RelativePaths.resolve(module, alias)),
                        linkTo(dependency, base).stream())
                .filter(path -> path != null && RelativePaths.isWithin(path, module))
                .forEach(path -> views.add(new View(project.scanner(), module, path)));
        for (FolderAccess.Rules folder : around) {
            String path = folder.root().relativize(base).toString();
            views.add(new View(folder.scanner(), Files.isDirectory(base) ? path : RelativePaths.parent(path), path));
        }
    }

    /** Where the project has a package that may lie elsewhere, as pnpm keeps it. */
    static Optional<String> linkTo(Dependency dependency, Path base) {
        String link = "node_modules/" + dependency.name();
        return base.toString().endsWith("/" + link)
                ? Optional.ofNullable(RelativePaths.resolve(dependency.module(), link))
                : Optional.empty();
    }

    /** The rule that covers the whole package. */
    Optional<String> excludingAll() {
        return first(view -> view.excluding(view.base(), true));
    }

    Optional<String> excluding(String path) {
        return first(view -> view.excluding(view.base().isEmpty() ? path : view.base() + "/" + path, false));
    }

    private Optional<String> first(Function<View, Optional<String>> judge) {
        try {
            return views.stream().map(judge).flatMap(Optional::stream).findFirst();
        } catch (InvalidPathException e) {
            return Optional.of("its name is no valid path");
        }
    }
}
