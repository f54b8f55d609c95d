package dev.cairn.source.packages.jvm;

import dev.cairn.source.packages.Installation;
import dev.cairn.source.packages.InstalledFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Gradle keeps each file of a version in a folder that is named for its checksum. */
record GradleCache(InstalledFiles files, Path root) implements ArtifactStore {
    static GradleCache of(Installation installation) {
        String moved = installation.variables().getOrDefault("GRADLE_USER_HOME", "");
        Path home = moved.isEmpty()
                ? installation.home().resolve(".gradle")
                : installation.root().resolve(moved).normalize();
        return new GradleCache(new InstalledFiles(installation), home.resolve("caches/modules-2/files-2.1"));
    }

    @Override
    public @Nullable Path file(Artifact artifact, String suffix) {
        return files.children(folder(artifact).resolve(artifact.version())).stream()
                .map(checksum -> checksum.resolve(artifact.fileName(suffix)))
                .filter(file -> Files.isRegularFile(file) && files.mayRead(file))
                .findFirst()
                .orElse(null);
    }

    @Override
    public Path folder(Artifact artifact) {
        return root.resolve(artifact.group()).resolve(artifact.id());
    }

    @Override
    public String description() {
        return "Gradle's cache";
    }

    @Override
    public String howToInstall() {
        return "Build the project with Gradle. If its cache is elsewhere, set GRADLE_USER_HOME for the server.";
    }

    @Override
    public String howToTellVersion() {
        return howToInstall() + " If a script computes the version, turn on dependency locking and run"
                + " `gradle dependencies --write-locks`.";
    }

    @Override
    public String howToGetSources(boolean tests) {
        return "Have your IDE download the sources, or apply Gradle's `eclipse` plugin and run `gradle eclipseClasspath`.";
    }
}
