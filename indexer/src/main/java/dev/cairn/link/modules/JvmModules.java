package dev.cairn.link.modules;

import org.jspecify.annotations.Nullable;

/** Maven's and Gradle's modules. In a folder that has both builds, Maven's counts, since it is read more surely. */
record JvmModules(MavenModules maven, GradleModules gradle) implements ModuleReader {
    JvmModules(BuildFiles files) {
        this(new MavenModules(files), new GradleModules(files));
    }

    @Override
    public @Nullable BuildModule at(String folder) {
        return readerOf(folder).at(folder);
    }

    @Override
    public Dependencies dependencies(BuildModule module) {
        return readerOf(module.folder()).dependencies(module);
    }

    @Override
    public boolean separates(BuildModule from, String fromPath, BuildModule to, String toPath) {
        return builds(from, fromPath) && builds(to, toPath);
    }

    /** A file may lie under a module's folder and yet belong to a build that is not known. */
    private boolean builds(BuildModule module, String path) {
        return maven.has(module.folder()) ? maven.hasSources(module) : GradleModules.builds(module, path);
    }

    private ModuleReader readerOf(String folder) {
        return maven.has(folder) ? maven : gradle;
    }
}
