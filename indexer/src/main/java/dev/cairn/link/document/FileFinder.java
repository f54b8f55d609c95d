package dev.cairn.link.document;

import dev.cairn.api.ContentKind;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.document.DocumentFacts;
import dev.cairn.link.Lists;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the files that one file means by a path, a page's name or a package. */
final class FileFinder {
    private static final List<String> PAGE_ENDINGS = List.of(
            "",
            ".md",
            ".mdx",
            ".rst",
            ".adoc",
            ".html",
            "/README.md",
            "/readme.md",
            "/index.md",
            "/index.mdx",
            "/index.rst",
            "/README.rst",
            "/README.adoc",
            "/index.html");
    private static final List<String> SOURCE_ROOTS =
            List.of("", "src", "lib", "src/main/java", "src/main/kotlin", "src/main/scala", "src/test/java");
    private static final List<String> PACKAGE_FILES =
            List.of("package-info", "__init__", "index", "mod", "lib", "doc", "main", "package", "pom", "README");

    private final Project project;
    private final String folder;

    FileFinder(Project project, ProjectFile from) {
        this.project = project;
        this.folder = RelativePaths.parent(from.path());
    }

    /** A link's target. A path from "/" starts at the root of the project or of a site within it. */
    List<ProjectFile> linked(String path) {
        String page = path.endsWith(".html") ? path.substring(0, path.length() - ".html".length()) : path;
        for (String base : path.startsWith("/") ? ancestors() : List.of(folder)) {
            List<ProjectFile> found =
                    first(Stream.concat(Stream.of(path), PAGE_ENDINGS.stream().map(ending -> page + ending))
                            .map(name -> at(base, name)));
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    /** A wikilink's target: by name anywhere, in any letter case, and else by title or alias. A neighbour wins. */
    List<ProjectFile> page(String name) {
        List<ProjectFile> found = first(
                Stream.of(name, name.replace(' ', '-'), name.replace(' ', '_')).map(this::pagesNamed));
        found = found.isEmpty() ? project.providing(DocumentFacts.aliasKey(name)) : found;
        List<ProjectFile> neighbours =
                Lists.filter(found, file -> RelativePaths.parent(file.path()).equals(folder));
        return neighbours.isEmpty() ? found : neighbours;
    }

    private List<ProjectFile> pagesNamed(String name) {
        String ending = "/" + name.toLowerCase(Locale.ROOT);
        List<ProjectFile> pages = Lists.filter(
                project.providing(LinkKeys.stem(RelativePaths.name(name))),
                file -> file.kind() == ContentKind.DOCS
                        && ("/" + withoutExtension(file))
                                .toLowerCase(Locale.ROOT)
                                .endsWith(ending));
        return pages.isEmpty() ? named(name) : pages;
    }

    /** A path in running text or in a setting: from this folder, from one above it, or else the end of any path. */
    List<ProjectFile> named(String path) {
        List<ProjectFile> near = first(ancestors().stream().map(base -> at(base, path)));
        if (!near.isEmpty() || !RelativePaths.name(path).contains(".")) {
            return near;
        }
        return Lists.filter(
                project.providing(LinkKeys.stem(RelativePaths.stem(path))),
                file -> file.path().endsWith("/" + path));
    }

    /** The module, package or folder that a setting names, as the file that best stands for it. */
    List<ProjectFile> module(String name) {
        if (name.contains("/")) {
            return first(Stream.of(folder, "").map(base -> inFolder(RelativePaths.resolve(base, name))));
        }
        String path = name.replace('.', '/');
        List<ProjectFile> modules = Lists.filter(
                project.providing(LinkKeys.stem(RelativePaths.name(path))),
                file -> file.kind() == ContentKind.CODE && ("/" + withoutExtension(file)).endsWith("/" + path));
        return modules.isEmpty()
                ? first(ancestors().stream()
                        .flatMap(base -> SOURCE_ROOTS.stream()
                                .map(root -> inFolder(RelativePaths.resolve(base, root + "/" + path)))))
                : modules;
    }

    private List<ProjectFile> inFolder(@Nullable String path) {
        if (path == null || RelativePaths.isWithin(/* path= */ folder, /* folder= */ path)) {
            return List.of();
        }
        return project.providing(LinkKeys.folder(path)).stream()
                .min(Comparator.comparingInt(file -> Math.floorMod(
                        PACKAGE_FILES.indexOf(RelativePaths.stem(file.path())), PACKAGE_FILES.size() + 1)))
                .stream()
                .toList();
    }

    private List<ProjectFile> at(String base, String path) {
        String resolved = RelativePaths.resolve(base, path);
        return resolved == null ? List.of() : project.providing(LinkKeys.path(resolved));
    }

    /** From this file's folder up to the root. */
    private List<String> ancestors() {
        List<String> ancestors = new ArrayList<>();
        for (String at = folder; !at.isEmpty(); at = RelativePaths.parent(at)) {
            ancestors.add(at);
        }
        ancestors.add("");
        return ancestors;
    }

    private static List<ProjectFile> first(Stream<List<ProjectFile>> attempts) {
        return attempts.filter(found -> !found.isEmpty()).findFirst().orElse(List.of());
    }

    private static String withoutExtension(ProjectFile file) {
        String path = file.path();
        return path.substring(0, path.lastIndexOf('/') + 1) + RelativePaths.stem(path);
    }
}
