package dev.cairn.link.modules;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Sets;
import dev.cairn.core.RelativePaths;
import dev.cairn.link.Project;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The modules of one build system. All that it learns is kept in the project, so making one costs nothing. */
public final class BuildModules {
    private record Nearest(BuildSystem system, String folder) {}

    private record Direct(BuildSystem system, String folder) {}

    private record Transitive(BuildSystem system, String folder) {}

    private record Named(BuildSystem system, String folder, String name) {}

    private final Project project;
    private final BuildSystem system;
    private final ModuleReader reader;

    private BuildModules(Project project, BuildSystem system) {
        this.project = project;
        this.system = system;
        BuildFiles files = new BuildFiles(project);
        this.reader = switch (system) {
            case DOTNET -> new DotnetModules(files);
            case JVM -> new JvmModules(files);
            case CARGO -> new CargoModules(files);
            case NODE -> new NodeModules(files);
            case GO -> new GoModules(files);
            case PYTHON -> new PythonModules(files);
        };
    }

    public static BuildModules of(Project project, BuildSystem system) {
        return new BuildModules(project, system);
    }

    /** The module of the nearest build file above a file. */
    public @Nullable BuildModule moduleOf(String path) {
        return nearest(RelativePaths.parent(path));
    }

    /** False only if the build files show that code in one file cannot use what the other declares. */
    public boolean sees(String fromPath, String toPath) {
        return reaches(fromPath, toPath, true);
    }

    /** True only if they show that it can: of several files that are seen, this tells the likelier. */
    public boolean surelySees(String fromPath, String toPath) {
        return reaches(fromPath, toPath, false);
    }

    /** The project's module that code in a file means by a crate's name, a package's name or a whole module path. */
    public @Nullable BuildModule dependency(String fromPath, String name) {
        BuildModule from = moduleOf(fromPath);
        String folder = from == null ? RelativePaths.parent(fromPath) : from.folder();
        return project.memoOrNull(new Named(system, folder, name), () -> reader.named(folder, name));
    }

    /** A JSON or TOML file in a module's folder, parsed once; a missing node if there is none or it is malformed. */
    public JsonNode tree(BuildModule module, String fileName) {
        BuildFiles files = new BuildFiles(project);
        return files.tree(files.in(module.folder(), fileName));
    }

    /** The names of the packages that a module takes, and that the project may not build. */
    Set<String> outside(BuildModule module) {
        return Sets.union(direct(module).outside, direct(module).names);
    }

    private boolean reaches(String fromPath, String toPath, boolean ifUnknown) {
        if (RelativePaths.parent(fromPath).equals(RelativePaths.parent(toPath))) {
            return true;
        }
        BuildModule from = moduleOf(fromPath);
        BuildModule to = from == null ? null : moduleOf(toPath);
        if (from == null || to == null) {
            return ifUnknown;
        }
        if (from.folder().equals(to.folder())
                || direct(from).include(to, toPath)
                || transitive(from).include(to, toPath)) {
            return true;
        }
        return ifUnknown && !(transitive(from).complete && reader.separates(from, fromPath, to, toPath));
    }

    private @Nullable BuildModule nearest(String folder) {
        return project.memoOrNull(new Nearest(system, folder), () -> {
            BuildModule module = reader.at(folder);
            return module != null || folder.isEmpty() ? module : nearest(RelativePaths.parent(folder));
        });
    }

    private Dependencies direct(BuildModule module) {
        return project.memo(new Direct(system, module.folder()), () -> reader.dependencies(module));
    }

    private Dependencies transitive(BuildModule module) {
        return project.memo(new Transitive(system, module.folder()), () -> {
            Dependencies all = new Dependencies();
            Set<String> visited = new HashSet<>();
            Deque<String> open = new ArrayDeque<>(direct(module).modules);
            all.complete = direct(module).complete;
            while (!open.isEmpty()) {
                String folder = open.pop();
                BuildModule next = visited.add(folder) ? nearest(folder) : null;
                if (next != null) {
                    Dependencies further = direct(next);
                    all.modules.add(folder);
                    all.names.addAll(further.names);
                    all.sources.addAll(further.sources);
                    all.complete &= further.complete;
                    open.addAll(further.passedOn);
                }
            }
            return all;
        });
    }
}
