package dev.cairn.query.map;

import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.link.CatalogProject;
import dev.cairn.link.Project;
import dev.cairn.link.modules.BuildModule;
import dev.cairn.link.modules.BuildModules;
import dev.cairn.link.modules.BuildSystem;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the modules of the build that a folder's sources belong to. */
final class BuildFolders {
    private BuildFolders() {}

    /** Those below the folder. */
    static Set<String> of(MappedFiles files) {
        String top = files.scope().within();
        Project project = new CatalogProject(
                        String.valueOf(files.scope().root().getFileName()),
                        files.scope().catalog())
                .project();
        Set<String> folders = new HashSet<>();
        for (StoredFile file : files.sources()) {
            BuildSystem system = systemOf(file.language());
            BuildModule module =
                    system == null ? null : BuildModules.of(project, system).moduleOf(file.path());
            if (module != null && !RelativePaths.isWithin(top, module.folder())) {
                folders.add(module.folder());
            }
        }
        return folders;
    }

    private static @Nullable BuildSystem systemOf(String language) {
        return switch (language) {
            case "java", "kotlin", "scala" -> BuildSystem.JVM;
            case "csharp", "razor" -> BuildSystem.DOTNET;
            case "javascript", "typescript", "vue", "svelte" -> BuildSystem.NODE;
            case "rust" -> BuildSystem.CARGO;
            case "go" -> BuildSystem.GO;
            case "python" -> BuildSystem.PYTHON;
            default -> null;
        };
    }
}
