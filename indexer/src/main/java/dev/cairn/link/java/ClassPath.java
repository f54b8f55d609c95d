package dev.cairn.link.java;

import dev.cairn.core.RelativePaths;
import dev.cairn.link.Lists;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.library.Library;
import dev.cairn.source.packages.Dependency;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The libraries of one module, in which a class is found by its file's path, so that no other file is indexed. */
final class ClassPath {
    /** @param path ends with a slash */
    private record Folder(Library library, String path) {}

    /** Kotlin may put a class in a file of any name, so a package's files are tried in turn, up to this many. */
    private static final int MOST_KOTLIN_FILES = 64;

    private final List<Library> libraries;
    private final Map<String, List<Folder>> foldersByPackage = new HashMap<>();
    private final IdentityHashMap<ProjectFile, Library> owners = new IdentityHashMap<>();
    private final Map<String, List<String>> missedPackages = new HashMap<>();
    private @Nullable List<Folder> roots;

    /** Takes the libraries of the innermost module around a file. */
    ClassPath(String path, List<Library> all) {
        String module = all.stream()
                .map(library -> library.dependency().module())
                .filter(folder -> folder.isEmpty() || RelativePaths.isWithin(path, folder))
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        this.libraries =
                Lists.filter(all, library -> library.dependency().module().equals(module));
    }

    /** Null for a file of the project. */
    @Nullable
    Library owner(ProjectFile file) {
        return owners.get(file);
    }

    /** @param declared gives the class if a file declares it */
    @Nullable
    ClassSymbol find(String packageName, String name, Function<ProjectFile, @Nullable ClassSymbol> declared) {
        String stem = name.endsWith("Kt") ? name.substring(0, name.length() - 2) : name;
        return Lists.firstOf(
                folders(packageName),
                folder -> Lists.firstOf(
                        List.of(name + ".java", name + ".kt", stem + ".kt"),
                        file -> read(folder.library(), folder.path() + file, declared)));
    }

    /** Like {@link #find}, in the Kotlin files of any name. */
    @Nullable
    ClassSymbol search(String packageName, Function<ProjectFile, @Nullable ClassSymbol> declared) {
        return Lists.firstOf(folders(packageName), folder -> {
            List<String> files =
                    folder.library().paths().subSet(folder.path(), folder.path() + Character.MAX_VALUE).stream()
                            .filter(path -> path.endsWith(".kt")
                                    && path.indexOf('/', folder.path().length()) < 0)
                            .limit(MOST_KOTLIN_FILES)
                            .toList();
            return Lists.firstOf(files, path -> read(folder.library(), path, declared));
        });
    }

    /** Notes where a class was sought in vain, since a type that is not known keeps only its simple name. */
    void missed(String packageName, String name) {
        if (mayBeOfLibrary(packageName)) {
            missedPackages.computeIfAbsent(name, unused -> new ArrayList<>()).add(packageName);
        }
    }

    /** The library without source that a class is most likely in. */
    @Nullable
    Library unreadOwner(String className) {
        List<Library> unread =
                Lists.filter(libraries, library -> library.dependency().location() instanceof Dependency.Unavailable);
        List<String> packages = missedPackages(className).stream()
                // "Outer.Inner" was sought as if Outer were a package.
                .flatMap(each -> Character.isUpperCase(each.charAt(0))
                        ? missedPackages(each.split("\\.")[0]).stream()
                        : Stream.of(each))
                .toList();
        Library likely = Lists.firstOf(packages, each -> LikelyLibrary.of(each, unread));
        // While nothing can be read, what the libraries bring along is not known either, and one remedy holds for all.
        boolean mayBeAny = !packages.isEmpty()
                && !libraries.isEmpty()
                && libraries.stream().allMatch(library -> LikelyLibrary.isGuessed(library.dependency()));
        return likely == null && mayBeAny ? libraries.get(0) : likely;
    }

    private List<String> missedPackages(String className) {
        return missedPackages.getOrDefault(className, List.of());
    }

    private @Nullable ClassSymbol read(
            Library library, String path, Function<ProjectFile, @Nullable ClassSymbol> declared) {
        ProjectFile file = library.paths().contains(path) ? library.file(path) : null;
        if (file == null) {
            return null;
        }
        owners.put(file, library);
        return declared.apply(file);
    }

    private static boolean mayBeOfLibrary(String packageName) {
        return !packageName.isEmpty() && !packageName.startsWith("java.");
    }

    private List<Folder> folders(String packageName) {
        if (!mayBeOfLibrary(packageName)) {
            return List.of();
        }
        return foldersByPackage.computeIfAbsent(packageName, unused -> {
            List<Folder> found = new ArrayList<>();
            for (Folder root : roots()) {
                String path = root.path() + packageName.replace('.', '/') + "/";
                String first = root.library().paths().ceiling(path);
                if (first != null && first.startsWith(path)) {
                    found.add(new Folder(root.library(), path));
                }
            }
            return found;
        });
    }

    /** Some jars have their packages one folder down: under a module's name, or under "jvmMain" and "commonMain". */
    private List<Folder> roots() {
        if (roots == null) {
            roots = new ArrayList<>();
            for (Library library : libraries) {
                int start = roots.size();
                String next = library.paths().ceiling("");
                while (next != null) {
                    String top = next.substring(0, next.indexOf('/') + 1);
                    if (!top.isEmpty()) {
                        roots.add(top.startsWith("jvm") ? start : roots.size(), new Folder(library, top));
                    }
                    next = library.paths().higher(top.isEmpty() ? next : top + Character.MAX_VALUE);
                }
                roots.add(start, new Folder(library, ""));
            }
        }
        return roots;
    }
}
