package dev.cairn.link.framework.jvm;

import dev.cairn.core.RelativePaths;
import dev.cairn.format.LinkKeys;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.modules.BuildModule;
import dev.cairn.link.modules.BuildModules;
import dev.cairn.link.modules.BuildSystem;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says which module a file belongs to. A module goes by its folder, which ends in a slash unless it is the root. */
final class Modules {
    private static final Pattern SOURCE_SET = Pattern.compile("(?<=^|/)src/\\w+/(java|kotlin|resources)/");

    private Modules() {}

    static String of(SourceFile file) {
        return of(file.sources().project(), file.path());
    }

    static String of(Project project, String path) {
        Matcher sources = SOURCE_SET.matcher(path);
        if (sources.find()) {
            return path.substring(0, sources.start());
        }
        BuildModule module = builds(project).moduleOf(path);
        return module == null || module.folder().isEmpty() ? "" : module.folder() + "/";
    }

    /** Whether the build files show that one module runs with the other. */
    static boolean includes(Project project, String module, String other) {
        String code = "src/main/java/Any.java";
        return builds(project).surelySees(module + code, other + code);
    }

    /** A module, and those that it runs with. */
    static List<String> includedIn(Project project, String module) {
        Stream<String> others = Stream.of("pom.xml", "build.gradle", "build.gradle.kts")
                .flatMap(name -> project.providing(LinkKeys.stem(RelativePaths.stem(name))).stream()
                        .map(ProjectFile::path)
                        .filter(path -> RelativePaths.name(path).equals(name))
                        .map(path -> path.substring(0, path.length() - name.length())))
                .filter(other -> includes(project, module, other));
        return Stream.concat(Stream.of(module), others).distinct().toList();
    }

    private static BuildModules builds(Project project) {
        return BuildModules.of(project, BuildSystem.JVM);
    }
}
