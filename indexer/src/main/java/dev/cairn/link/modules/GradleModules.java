package dev.cairn.link.modules;

import dev.cairn.core.RelativePaths;
import dev.cairn.link.Lists;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.modules.GradleScript.Reference;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gradle's projects. A build is a program, so one with logic of its own is taken to hide nothing. */
record GradleModules(BuildFiles files) implements ModuleReader {
    private static final List<String> BUILDS = List.of("build.gradle", "build.gradle.kts");
    private static final List<String> SETTINGS = List.of("settings.gradle", "settings.gradle.kts");

    private record Accessors() {}

    /** What lies elsewhere may be a project with no script of its own. */
    static boolean builds(BuildModule module, String path) {
        return path.startsWith(module.folder().isEmpty() ? "src/" : module.folder() + "/src/");
    }

    @Override
    public @Nullable BuildModule at(String folder) {
        if (script(folder, BUILDS) == null) {
            return null;
        }
        GradleScript settings = script(folder, SETTINGS);
        return new BuildModule(
                folder,
                settings != null && !settings.rootName.isEmpty() ? settings.rootName : RelativePaths.name(folder));
    }

    @Override
    public Dependencies dependencies(BuildModule module) {
        GradleScript own = script(module.folder(), BUILDS);
        if (own == null) {
            return Dependencies.unknown();
        }
        Dependencies found = new Dependencies();
        String root = module.folder();
        found.complete = !own.computes;
        while (script(root, SETTINGS) == null && !root.isEmpty()) {
            root = RelativePaths.parent(root);
            found.complete &= !addsToOthers(script(root, BUILDS));
        }
        GradleScript settings = script(root, SETTINGS);
        found.complete &= script(root.isEmpty() ? "buildSrc" : root + "/buildSrc", BUILDS) == null
                && !addsToOthers(settings)
                && (settings == null || !(settings.includesBuilds || settings.movesProjects));
        found.names.addAll(own.artifacts);
        for (Reference reference : own.projects) {
            BuildModule project = find(reference, root, module);
            found.complete &= project != null;
            found.add(project, reference.passedOn());
        }
        return found;
    }

    private static boolean addsToOthers(@Nullable GradleScript script) {
        return script != null && script.configuresOthers && (script.computes || !script.projects.isEmpty());
    }

    private @Nullable BuildModule find(Reference reference, String root, BuildModule from) {
        String path = reference.path();
        boolean absolute = reference.isAccessor() || path.startsWith(":");
        String folder = RelativePaths.resolve(
                absolute ? root : from.folder(), path.replace(reference.isAccessor() ? '.' : ':', '/'));
        if (folder != null && reference.isAccessor()) {
            folder = foldersByAccessor().get(accessor(folder));
        }
        return folder == null ? null : at(folder);
    }

    private Map<String, String> foldersByAccessor() {
        return files.project().memo(new Accessors(), () -> {
            Map<String, String> folders = new HashMap<>();
            for (String name : BUILDS) {
                files.byFolder(name).keySet().forEach(folder -> folders.putIfAbsent(accessor(folder), folder));
            }
            return folders;
        });
    }

    /** Gradle spells the folder "data-test" as "dataTest". */
    private static String accessor(String folder) {
        return folder.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "");
    }

    private @Nullable GradleScript script(String folder, List<String> names) {
        ProjectFile file = Lists.firstOf(names, name -> files.in(folder, name));
        return file == null ? null : files.parsed(file, GradleScript::new);
    }
}
