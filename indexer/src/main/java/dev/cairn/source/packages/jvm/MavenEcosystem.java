package dev.cairn.source.packages.jvm;

import dev.cairn.core.RelativePaths;
import dev.cairn.source.packages.Dependency;
import dev.cairn.source.packages.Ecosystem;
import dev.cairn.source.packages.Installation;
import dev.cairn.source.packages.InstalledFiles;
import dev.cairn.source.packages.jvm.EffectivePoms.Effective;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Each module's class path, as Maven chooses it: the nearest request for an artifact wins, and then the first. */
public final class MavenEcosystem implements Ecosystem {
    @Override
    public String name() {
        return "maven";
    }

    @Override
    public boolean serves(String language) {
        return SourceJars.serve(language);
    }

    @Override
    public List<Dependency> dependencies(Installation installation) {
        MavenProject project = new MavenProject(installation);
        if (project.poms.isEmpty()) {
            return List.of();
        }
        MavenRepository repository = MavenRepository.of(installation, project.options);
        EffectivePoms poms = new EffectivePoms(repository, project);
        project.poms.values().forEach(pom -> project.alias(poms.coordinates(pom, project.options), pom));
        SourceJars jars = new SourceJars(name(), repository, poms);
        List<Dependency> found = new ArrayList<>();
        project.poms.forEach((path, pom) -> {
            Effective module = poms.of(pom, project.options);
            Set<String> direct = new HashSet<>();
            module.dependencies().forEach(each -> direct.add(each.key()));
            Set<String> listed = new HashSet<>();
            for (Requirement chosen : classPath(module, project, poms, repository)) {
                Dependency dependency = project.find(chosen.artifact()) != null
                        ? null
                        : jars.dependency(chosen, RelativePaths.parent(path), direct.contains(chosen.key()));
                if (dependency != null && listed.add(dependency.name())) {
                    found.add(dependency);
                }
            }
        });
        return InstalledFiles.directFirst(found);
    }

    private static List<Requirement> classPath(
            Effective module, MavenProject project, EffectivePoms poms, ArtifactStore store) {
        Map<String, Requirement> chosen = new LinkedHashMap<>();
        Deque<Requirement> open = new ArrayDeque<>(module.dependencies());
        while (!open.isEmpty()) {
            Requirement asked = open.remove();
            if (chosen.containsKey(asked.key())) {
                continue;
            }
            // Maven never falls back on whatever version happens to be there.
            Requirement next = asked.artifact().version().isEmpty()
                    ? asked
                    : asked.at(store.newest(asked.artifact()).version());
            chosen.put(next.key(), next);
            Pom sibling = project.find(next.artifact());
            if (sibling == null && !next.artifact().isExact()) {
                continue;
            }
            Effective owner = sibling == null ? poms.of(next.artifact()) : poms.of(sibling, project.options);
            for (Requirement further : owner.dependencies()) {
                if (further.isPassedOn() && !next.excludes(further.artifact())) {
                    open.add(managed(further, module).excluding(next.exclusions()));
                }
            }
        }
        return List.copyOf(chosen.values());
    }

    /** A module's dependencyManagement overrules the versions that its dependencies ask for. */
    private static Requirement managed(Requirement asked, Effective module) {
        Requirement entry = module.managed().get(asked.key());
        if (entry == null) {
            return asked;
        }
        String version = entry.artifact().version();
        return (version.isEmpty() ? asked : asked.at(version)).excluding(entry.exclusions());
    }
}
