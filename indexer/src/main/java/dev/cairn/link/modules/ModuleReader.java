package dev.cairn.link.modules;

import org.jspecify.annotations.Nullable;

/** Reads the build files of one {@link BuildSystem}. */
interface ModuleReader {
    /** The module whose build file, readable or not, lies directly in this folder. */
    @Nullable
    BuildModule at(String folder);

    Dependencies dependencies(BuildModule module);

    /** The module that code in a module's folder, or in a folder of no module, means by a name. */
    default @Nullable BuildModule named(String folder, String name) {
        return null;
    }

    /** Whether it takes a declared dependency for one of these files to use the other. */
    default boolean separates(BuildModule from, String fromPath, BuildModule to, String toPath) {
        return true;
    }
}
