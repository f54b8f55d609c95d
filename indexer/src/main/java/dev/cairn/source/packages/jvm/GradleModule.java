package dev.cairn.source.packages.jvm;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a published artifact asks of a JVM's class path. Where it has Gradle's module metadata, Gradle reads that in
 * place of the POM.
 *
 * @param constraints lower bounds, for artifacts that something else asks for
 * @param hasCode false if it is built for several platforms, and another module has its code for this one
 */
record GradleModule(List<Requirement> dependencies, List<Artifact> constraints, boolean hasCode) {
    static GradleModule read(Artifact artifact, ArtifactStore store, EffectivePoms poms) {
        Path file = artifact.isExact() ? store.file(artifact, ".module") : null;
        List<JsonNode> variants =
                file == null ? List.of() : variants(store.files().json(file), artifact);
        if (variants.isEmpty()) {
            return new GradleModule(poms.of(artifact).dependencies(), List.of(), true);
        }
        List<Requirement> dependencies = new ArrayList<>();
        List<Artifact> constraints = new ArrayList<>();
        for (JsonNode variant : variants) {
            if (variant.has("available-at")) {
                dependencies.add(requirement(variant.path("available-at")));
            }
            variant.path("dependencyConstraints").forEach(each -> constraints.add(artifact(each)));
            for (JsonNode each : variant.path("dependencies")) {
                if (attribute(each, "category").endsWith("platform")) {
                    poms.of(artifact(each)).managed().values().forEach(entry -> constraints.add(entry.artifact()));
                } else {
                    dependencies.add(requirement(each));
                }
            }
        }
        return new GradleModule(
                dependencies, constraints, variants.stream().anyMatch(variant -> !variant.has("available-at")));
    }

    /** One with only capabilities of other names, such as test fixtures, has to be asked for. */
    private static List<JsonNode> variants(JsonNode metadata, Artifact artifact) {
        return metadata.path("variants")
                .valueStream()
                .filter(variant -> attribute(variant, "libraryelements").equals("jar")
                        && attribute(variant, "category").equals("library"))
                .filter(variant -> !variant.has("capabilities")
                        || variant.path("capabilities")
                                .valueStream()
                                .anyMatch(each -> each.path("name").asText().equals(artifact.id())))
                .toList();
    }

    private static String attribute(JsonNode owner, String name) {
        return owner.path("attributes").path("org.gradle." + name).asText();
    }

    private static Requirement requirement(JsonNode entry) {
        return new Requirement(artifact(entry), "")
                .excluding(entry.path("excludes")
                        .valueStream()
                        .map(each -> artifact(each).name())
                        .collect(Collectors.toSet()));
    }

    private static Artifact artifact(JsonNode entry) {
        JsonNode version = entry.path("version");
        return new Artifact(
                entry.path("group").asText(),
                entry.path("module").asText(),
                Stream.of("prefers", "strictly", "requires")
                        .filter(version::has)
                        .map(version::path)
                        .findFirst()
                        .orElse(version)
                        .asText());
    }
}
