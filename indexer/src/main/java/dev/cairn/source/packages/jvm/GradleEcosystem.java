package dev.cairn.source.packages.jvm;

import dev.cairn.source.packages.Dependency;
import dev.cairn.source.packages.Ecosystem;
import dev.cairn.source.packages.Installation;
import dev.cairn.source.packages.InstalledFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The dependencies that Gradle's scripts, catalogs and lock files spell out. No script is run. */
public final class GradleEcosystem implements Ecosystem {
    @Override
    public String name() {
        return "gradle";
    }

    @Override
    public boolean serves(String language) {
        return SourceJars.serve(language);
    }

    @Override
    public List<Dependency> dependencies(Installation installation) {
        GradleBuild build = new GradleBuild(installation);
        GradleCache cache = GradleCache.of(installation);
        EffectivePoms poms = new EffectivePoms(cache, null);
        Map<Artifact, GradleModule> read = new HashMap<>();
        Function<Artifact, GradleModule> modules =
                artifact -> read.computeIfAbsent(artifact, unused -> GradleModule.read(artifact, cache, poms));
        SourceJars jars = new SourceJars(name(), cache, poms);
        List<Dependency> found = new ArrayList<>();
        for (String folder : build.folders) {
            Set<String> direct = new HashSet<>();
            build.project(folder).dependencies.forEach(each -> direct.add(each.key()));
            for (Requirement chosen : new GradleClassPath(build, folder, cache, poms, modules).resolve()) {
                Dependency dependency = jars.dependency(chosen, folder, direct.contains(chosen.key()));
                if (dependency != null) {
                    found.add(dependency);
                }
            }
        }
        return InstalledFiles.directFirst(found);
    }
}
