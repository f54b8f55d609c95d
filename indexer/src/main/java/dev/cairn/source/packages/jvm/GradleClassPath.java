package dev.cairn.source.packages.jvm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;

/** One project's class path, as Gradle chooses it: the highest version that anything asks for, unless one is imposed. */
final class GradleClassPath {
    private static final int MOST_ROUNDS = 16;

    private final GradleBuild build;
    private final ArtifactStore store;
    private final EffectivePoms poms;
    private final Function<Artifact, GradleModule> modules;
    private final GradleProject project;
    private final List<Requirement> roots = new ArrayList<>();
    private final Map<String, String> imposed = new HashMap<>();
    private final Map<String, String> highest = new HashMap<>();

    GradleClassPath(
            GradleBuild build,
            String folder,
            ArtifactStore store,
            EffectivePoms poms,
            Function<Artifact, GradleModule> modules) {
        this.build = build;
        this.store = store;
        this.poms = poms;
        this.modules = modules;
        this.project = build.project(folder);
        impose();
        addProjects(folder);
    }

    /** A higher version may ask for other things, so the graph is walked until no version rises. */
    Collection<Requirement> resolve() {
        Map<String, Requirement> chosen = Map.of();
        Map<String, String> before = null;
        for (int round = 0; round < MOST_ROUNDS && !highest.equals(before); round++) {
            before = Map.copyOf(highest);
            chosen = walk();
        }
        return chosen.values().stream()
                .filter(each -> modules.apply(each.artifact()).hasCode())
                .toList();
    }

    private void impose() {
        for (GradleProject.Platform platform : project.platforms) {
            Pom bom = platform.enforced() ? poms.find(platform.bom()) : null;
            if (bom != null) {
                // Spring's plugin lets a build's properties replace those of a BOM.
                poms.of(bom, project.variables.values).managed().values().forEach(each -> impose(each.artifact()));
            }
        }
        project.dependencies.stream()
                .map(Requirement::artifact)
                .filter(artifact -> artifact.isExact() && imposed.containsKey(artifact.name()))
                .forEach(this::impose);
        imposed.putAll(project.forced);
        project.locked.values().forEach(this::impose);
    }

    private void impose(Artifact artifact) {
        imposed.put(artifact.name(), artifact.version());
    }

    private void addProjects(String own) {
        Set<String> seen = new HashSet<>(Set.of(own));
        Deque<String> open = new ArrayDeque<>(seen);
        while (!open.isEmpty()) {
            String folder = open.remove();
            GradleProject next = build.project(folder);
            next.dependencies.stream()
                    .filter(each -> folder.equals(own) || each.isPassedOn())
                    .forEach(each -> roots.add(each.excluding(project.exclusions)));
            next.constraints.forEach(this::raise);
            next.platforms.forEach(platform -> raiseAll(platform.bom()));
            for (GradleProject.Sibling sibling : next.siblings) {
                String other = build.folderOf(sibling.path(), folder);
                if (other != null && (folder.equals(own) || sibling.passedOn()) && seen.add(other)) {
                    open.add(other);
                }
            }
        }
        project.locked.values().forEach(artifact -> roots.add(new Requirement(artifact, "")));
    }

    private Map<String, Requirement> walk() {
        Map<String, Requirement> chosen = new LinkedHashMap<>();
        Deque<Requirement> open = new ArrayDeque<>(roots);
        while (!open.isEmpty()) {
            Requirement asked = open.remove();
            String name = asked.artifact().name();
            raise(asked.artifact());
            if (!chosen.containsKey(name)) {
                String version = imposed.getOrDefault(
                        name, highest.getOrDefault(name, asked.artifact().version()));
                Requirement next =
                        asked.at(store.newest(asked.artifact().at(version)).version());
                chosen.put(name, next);
                GradleModule module = modules.apply(next.artifact());
                module.constraints().forEach(this::raise);
                for (Requirement further : module.dependencies()) {
                    if (further.isPassedOn() && !next.excludes(further.artifact())) {
                        open.add(further.excluding(next.exclusions()));
                    }
                }
            }
        }
        return chosen;
    }

    private void raiseAll(Artifact bom) {
        poms.of(bom).managed().values().forEach(each -> raise(each.artifact()));
    }

    private void raise(Artifact asked) {
        Artifact exact = asked.version().isEmpty() ? asked : store.newest(asked);
        if (exact.isExact()) {
            highest.merge(exact.name(), exact.version(), BinaryOperator.maxBy(Versions.ORDER));
        }
    }
}
