package dev.cairn.source.packages.jvm;

import dev.cairn.source.packages.InstalledFiles;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a build tool keeps what it has downloaded. */
interface ArtifactStore {
    /** Null if it is not there or may not be read. The artifact must be exact. */
    @Nullable
    Path file(Artifact artifact, String suffix);

    /** The folder that holds a folder for each version. The artifact must be named. */
    Path folder(Artifact artifact);

    InstalledFiles files();

    /** What an --allow must cover. */
    Path root();

    /** Such as "Gradle's cache". */
    String description();

    /** Sentences that say how to download a missing artifact. */
    String howToInstall();

    /** Sentences that say how to download source jars, of an artifact's tests or of its main code. */
    String howToGetSources(boolean tests);

    /** Sentences that say how to make a version known that the build files leave open. */
    String howToTellVersion();

    /**
     * The artifact at the newest version here that meets the one asked for, or else as it is. Both tools also keep the
     * POMs of versions that they passed over, so one with a jar is preferred. A version that is not known at all stays
     * so if there are several, since the others are other projects'.
     */
    default Artifact newest(Artifact wanted) {
        if (wanted.isExact() || !wanted.isNamed()) {
            return wanted;
        }
        List<Artifact> here = files().children(folder(wanted)).stream()
                .map(folder -> folder.getFileName().toString())
                .filter(version -> Versions.meets(version, wanted.version()))
                .sorted(Versions.ORDER.reversed())
                .map(wanted::at)
                .filter(Artifact::isExact)
                .toList();
        for (String suffix : List.of(".jar", ".pom")) {
            List<Artifact> found =
                    here.stream().filter(each -> file(each, suffix) != null).toList();
            if (!found.isEmpty()) {
                return wanted.version().isEmpty() && found.size() > 1 ? wanted : found.get(0);
            }
        }
        return wanted;
    }
}
