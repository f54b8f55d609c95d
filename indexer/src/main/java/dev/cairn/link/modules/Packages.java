package dev.cairn.link.modules;

import dev.cairn.core.RelativePaths;
import dev.cairn.core.TestPaths;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import dev.cairn.source.packages.python.Requirement;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The packages that a folder's build files make, and those that they take from outside it. */
public record Packages(List<Use> built, List<Use> needed) {
    private static final Map<String, BuildSystem> MANIFESTS = Map.of(
            "package.json", BuildSystem.NODE,
            "pyproject.toml", BuildSystem.PYTHON,
            "go.mod", BuildSystem.GO,
            "Cargo.toml", BuildSystem.CARGO,
            "pom.xml", BuildSystem.JVM,
            "build.gradle", BuildSystem.JVM,
            "build.gradle.kts", BuildSystem.JVM);
    private static final Pattern REQUIREMENTS = Pattern.compile("requirements[\\w.-]*\\.(txt|in)");
    private static final Pattern REQUIRED = Pattern.compile("(?m)^(?:-e\\s++\\.\\./)?(\\w[\\w.-]*+)");
    private static final Pattern SETUP_NAME = Pattern.compile("(?m)(?:^|[(,])\\s*+name\\s*+=\\s*+[\"']?([\\w.-]++)");

    /** @param folder of the module that makes or takes the package */
    public record Use(BuildSystem system, String name, String folder) {
        public String key() {
            return system + ":" + name;
        }
    }

    /** @param paths of all of a folder's files, as the project has them */
    public static Packages of(Project project, List<String> paths) {
        Set<Use> built = new LinkedHashSet<>();
        Set<Use> needed = new LinkedHashSet<>();
        for (String path : paths) {
            String name = RelativePaths.name(path);
            String folder = RelativePaths.parent(path);
            BuildSystem system = name.endsWith(".csproj") ? BuildSystem.DOTNET : MANIFESTS.get(name);
            if (system != null) {
                BuildModules modules = BuildModules.of(project, system);
                BuildModule module = modules.moduleOf(path);
                if (module != null) {
                    built.add(new Use(system, module.name(), folder));
                    modules.outside(module).forEach(other -> needed.add(new Use(system, other, folder)));
                }
            } else if (name.equals("setup.py") || name.equals("setup.cfg")) {
                python(SETUP_NAME, project.file(path), folder).limit(1).forEach(built::add);
            } else if (REQUIREMENTS.matcher(name).matches()) {
                python(REQUIRED, project.file(path), folder).forEach(needed::add);
            }
        }
        // A fixture may pose as any package.
        built.removeIf(use -> use.name().isEmpty() || TestPaths.isTest(use.folder() + "/"));
        Set<String> own = built.stream().map(Use::key).collect(Collectors.toSet());
        needed.removeIf(use -> own.contains(use.key()));
        return new Packages(List.copyOf(built), List.copyOf(needed));
    }

    private static Stream<Use> python(Pattern names, @Nullable ProjectFile file, String folder) {
        return names.matcher(file == null ? "" : file.text())
                .results()
                .map(found -> new Use(BuildSystem.PYTHON, Requirement.normalized(found.group(1)), folder));
    }
}
