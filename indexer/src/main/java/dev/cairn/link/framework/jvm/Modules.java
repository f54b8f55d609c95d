package dev.cairn.link.framework.jvm;

import dev.cairn.link.Project;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.modules.BuildModule;
import dev.cairn.link.modules.BuildModules;
import dev.cairn.link.modules.BuildSystem;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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

    private static BuildModules builds(Project project) {
        return BuildModules.of(project, BuildSystem.JVM);
    }
}
