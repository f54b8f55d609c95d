package dev.cairn.source.packages.jvm;

import dev.cairn.core.RelativePaths;
import dev.cairn.source.packages.Dependency;
import dev.cairn.source.packages.Dependency.InArchive;
import dev.cairn.source.packages.Dependency.Location;
import dev.cairn.source.packages.Dependency.Unavailable;
import dev.cairn.source.packages.InstalledFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Finds the source jars of a store's artifacts, or says why there are none.
 *
 * <p>An artifact without one gets import names, so that a call into it can be told: the packages in its jar or, if that
 * cannot be read either, its group and ".*" as a guess.
 */
final class SourceJars {
    private record Found(Location location, List<String> importNames) {}

    private static final Set<String> LANGUAGES = Set.of("java", "kotlin", "scala");

    private final String ecosystem;
    private final ArtifactStore store;
    private final EffectivePoms poms;
    private final Map<String, Optional<Found>> found = new HashMap<>();

    SourceJars(String ecosystem, ArtifactStore store, EffectivePoms poms) {
        this.ecosystem = ecosystem;
        this.store = store;
        this.poms = poms;
    }

    static boolean serve(String language) {
        return LANGUAGES.contains(language);
    }

    /** Null for one that has no code, such as a starter. */
    @Nullable
    Dependency dependency(Requirement chosen, String module, boolean direct) {
        Artifact artifact = chosen.artifact();
        if (!artifact.isNamed() || chosen.classifier().equals("pom")) {
            return null;
        }
        boolean tests = chosen.classifier().equals("tests");
        String name = tests ? chosen.key() : artifact.name();
        String version = artifact.isExact() ? artifact.version() : "";
        return found.computeIfAbsent(
                        chosen.key() + " " + artifact.version(), unused -> find(artifact, chosen.classifier()))
                .map(each ->
                        new Dependency(ecosystem, name, version, module, direct, each.importNames(), each.location()))
                .orElse(null);
    }

    private Optional<Found> find(Artifact artifact, String classifier) {
        if (artifact.isExact() && classifier.isEmpty() && !poms.of(artifact).hasJar() && jar(artifact, "") == null) {
            return Optional.empty();
        }
        boolean tests = classifier.equals("tests");
        List<String> guess = List.of(artifact.group() + ".*");
        Path sources = artifact.isExact() ? store.file(artifact, tests ? "-test-sources.jar" : "-sources.jar") : null;
        if (sources != null) {
            return Optional.of(new Found(new InArchive(sources), List.of()));
        }
        if (!store.files().mayRead(store.folder(artifact))) {
            // A link may lead out of a store that is allowed.
            Path folder = store.files().mayRead(store.root()) ? store.folder(artifact) : store.root();
            return Optional.of(new Found(
                    InstalledFiles.notAllowed(artifact + ", and of what it requires,", InstalledFiles.real(folder)),
                    guess));
        }
        if (!artifact.isExact()) {
            return unavailable(
                    guess,
                    "Cannot tell the version of %s from the build files and %s (%s). %s"
                            .formatted(artifact, store.description(), store.root(), store.howToTellVersion()));
        }
        Path jar = jar(artifact, classifier);
        if (jar == null) {
            return unavailable(
                    guess,
                    "%s is not installed in %s (%s). %s"
                            .formatted(artifact, store.description(), store.root(), store.howToInstall()));
        }
        List<String> packages = jar.toString().endsWith(".jar") ? packages(jar) : null;
        return packages != null && packages.isEmpty()
                ? Optional.empty()
                : unavailable(
                        packages == null ? guess : packages,
                        "%s has no source jar in %s. %s"
                                .formatted(artifact, store.description(), store.howToGetSources(tests)));
    }

    private @Nullable Path jar(Artifact artifact, String classifier) {
        String variant = Artifact.isPathPart(classifier) ? "-" + classifier : "";
        Path jar = store.file(artifact, variant + ".jar");
        return jar != null ? jar : store.file(artifact, variant + ".aar");
    }

    private static Optional<Found> unavailable(List<String> importNames, String reason) {
        return Optional.of(new Found(new Unavailable(reason), importNames));
    }

    private static @Nullable List<String> packages(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith(".class") && name.contains("/") && !name.startsWith("META-INF/"))
                    .map(RelativePaths::parent)
                    .distinct()
                    .map(folder -> folder.replace('/', '.'))
                    .toList();
        } catch (IOException | IllegalArgumentException damaged) {
            return null;
        }
    }
}
