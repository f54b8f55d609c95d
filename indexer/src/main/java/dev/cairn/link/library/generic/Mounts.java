package dev.cairn.link.library.generic;

import dev.cairn.core.RelativePaths;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.generic.resolve.ProjectFacts;
import dev.cairn.link.library.Library;
import dev.cairn.source.packages.Dependency;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Shows a project and its libraries to the resolver as one. A library's files are found by path alone, never by what
 * they declare, so none has to be indexed beforehand. For one thread.
 */
final class Mounts {
    /** No real path can hold its first character. The second tells it from the prefix of a joined folder. */
    private static final String MARK = "\0L";

    private static final String PATH_KEY = LinkKeys.path("");

    final ProjectFacts sources;

    /** The libraries without source that a name has led to. */
    final Set<Library> missed = new LinkedHashSet<>();

    private final Project project;
    private final List<Library> libraries;
    private final Map<String, List<Library>> byImportName = new HashMap<>();
    private final Map<Object, Mount> byIdentity = new HashMap<>();
    private final Map<String, Mount> byPrefix = new HashMap<>();

    Mounts(Project project, List<Library> libraries) {
        this.project = project;
        this.libraries = libraries;
        this.sources = new ProjectFacts(new Project(project.folderName(), (key, hash) -> providing(key)));
        for (Library library : libraries) {
            for (String name : library.dependency().importNames()) {
                byImportName.computeIfAbsent(name, unused -> new ArrayList<>()).add(library);
            }
        }
    }

    private List<ProjectFile> providing(String key) {
        Mount mount = key.startsWith(PATH_KEY) ? holding(key.substring(PATH_KEY.length())) : null;
        if (mount == null) {
            return project.providing(key);
        }
        ProjectFile file = mount.mounted(key.substring(PATH_KEY.length()));
        return file == null ? List.of() : List.of(file);
    }

    static boolean isInstalled(Facts file) {
        return file.path().startsWith(MARK);
    }

    /** Null for a path of the project. */
    @Nullable
    Mount holding(String path) {
        return path.startsWith(MARK) ? byPrefix.get(path.split("/", 2)[0]) : null;
    }

    List<Library> all() {
        return libraries;
    }

    List<Library> importedAs(String name) {
        return byImportName.getOrDefault(name, List.of());
    }

    /**
     * Of some namesakes, those that a project's file can mean: what the nearest manifest above it names, or else what
     * that manifest leads to, or else any.
     */
    static List<Library> nearest(List<Library> namesakes, String path) {
        Comparator<Dependency> nearer = Comparator.comparing(
                        (Dependency each) -> RelativePaths.isWithin(path, each.module()))
                .thenComparing(each -> each.direct() && RelativePaths.isWithin(path, each.module()))
                .thenComparing(each -> RelativePaths.isWithin(path, each.module())
                        ? each.module().length()
                        : 0);
        return namesakes.stream()
                .map(Library::dependency)
                .max(nearer)
                .map(best -> namesakes.stream()
                        .filter(each -> nearer.compare(each.dependency(), best) == 0)
                        .toList())
                .orElse(List.of());
    }

    /** Null if there is none, it has no source, or they differ in version so that any choice would be a guess. */
    @Nullable
    Mount only(List<Library> candidates) {
        long versions = candidates.stream()
                .map(each -> each.dependency().name() + " " + each.dependency().version())
                .distinct()
                .count();
        return versions == 1 ? mount(candidates.get(0)) : null;
    }

    /** Null if it has no source. Several modules may list one copy, whose declarations must still be the same. */
    @Nullable
    Mount mount(Library library) {
        Dependency dependency = library.dependency();
        if (dependency.location() instanceof Dependency.Unavailable) {
            missed.add(library);
            return null;
        }
        return byIdentity.computeIfAbsent(List.of(dependency.name(), dependency.location()), unused -> {
            Mount mount = new Mount(library, MARK + byPrefix.size(), sources);
            byPrefix.put(mount.prefix, mount);
            return mount;
        });
    }
}
