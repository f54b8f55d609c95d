package dev.cairn.link.framework.node;

import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.modules.BuildModule;
import dev.cairn.link.modules.BuildModules;
import dev.cairn.link.modules.BuildSystem;
import java.util.List;

/** What the package.json files around a file say. */
final class Packages {
    private static final List<String> TABLES = List.of("dependencies", "devDependencies", "peerDependencies");

    private Packages() {}

    /** That of the nearest package; "" if there is none. */
    static String folderOf(SourceFile file) {
        BuildModule module = modules(file).moduleOf(file.path());
        return module == null ? "" : module.folder();
    }

    /** Whether the nearest package depends on a library. */
    static boolean dependsOn(SourceFile file, String library) {
        BuildModules modules = modules(file);
        BuildModule module = modules.moduleOf(file.path());
        return module != null
                && TABLES.stream()
                        .anyMatch(table ->
                                modules.tree(module, "package.json").path(table).has(library));
    }

    private static BuildModules modules(SourceFile file) {
        return BuildModules.of(file.sources().project(), BuildSystem.NODE);
    }
}
