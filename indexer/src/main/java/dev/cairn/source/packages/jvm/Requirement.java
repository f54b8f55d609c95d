package dev.cairn.source.packages.jvm;

import java.util.HashSet;
import java.util.Set;

/**
 * A dependency, as a build file asks for it.
 *
 * @param scope Maven's; "" if it is not written
 * @param classifier such as "tests"; "" for the main jar, and "pom" where only the POM is wanted
 * @param exclusions each "group:id", where either may be "*"
 */
record Requirement(Artifact artifact, String classifier, String scope, boolean optional, Set<String> exclusions) {
    Requirement(Artifact artifact, String scope) {
        this(artifact, "", scope, false, Set.of());
    }

    /** What two requirements have in common if only one of them can hold. */
    String key() {
        return artifact.name() + ":" + classifier;
    }

    /** Whether those who depend on its owner get it too. */
    boolean isPassedOn() {
        return !optional && (scope.isEmpty() || scope.equals("compile") || scope.equals("runtime"));
    }

    boolean excludes(Artifact other) {
        return exclusions.contains(other.name())
                || exclusions.contains(other.group() + ":*")
                || exclusions.contains("*:" + other.id())
                || exclusions.contains("*:*");
    }

    Requirement at(String version) {
        return new Requirement(artifact.at(version), classifier, scope, optional, exclusions);
    }

    Requirement excluding(Set<String> more) {
        Set<String> all = new HashSet<>(exclusions);
        all.addAll(more);
        return new Requirement(artifact, classifier, scope, optional, all);
    }

    /** With what it leaves open taken from an entry of dependencyManagement. */
    Requirement completedBy(Requirement managed) {
        return new Requirement(
                artifact.version().isEmpty() ? managed.artifact : artifact,
                classifier,
                scope.isEmpty() ? managed.scope : scope,
                optional,
                exclusions.isEmpty() ? managed.exclusions : exclusions);
    }
}
