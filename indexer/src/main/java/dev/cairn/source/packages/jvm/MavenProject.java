package dev.cairn.source.packages.jvm;

import dev.cairn.core.RelativePaths;
import dev.cairn.source.packages.Installation;
import dev.cairn.source.packages.InstalledFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The POMs in a folder, and the options that its build always runs with. */
final class MavenProject implements EffectivePoms.Workspace {
    private static final String POM = "pom.xml";
    private static final Pattern OPTION = Pattern.compile("(?m)^\\s*+#.*+|(?<!\\S)-D([\\w.-]++)(?:=(\\S*+))?");

    /** By path. */
    final Map<String, Pom> poms = new TreeMap<>();

    final Map<String, String> options = new HashMap<>();
    private final IdentityHashMap<Pom, String> folders = new IdentityHashMap<>();
    private final Map<Artifact, Pom> byArtifact = new HashMap<>();

    MavenProject(Installation installation) {
        InstalledFiles files = new InstalledFiles(installation);
        readOptions(installation.variables().getOrDefault("MAVEN_OPTS", ""));
        readOptions(files.text(installation.root().resolve(".mvn/maven.config")));
        readOptions(installation.variables().getOrDefault("MAVEN_ARGS", ""));
        for (String module : files.foldersWith(POM::equals)) {
            String path = module.isEmpty() ? POM : module + "/" + POM;
            Path file = installation.root().resolve(path);
            Pom pom = Pom.parse(files.text(file), options);
            if (pom == null) {
                installation.onMalformed().accept(file);
            } else {
                poms.put(path, pom);
                folders.put(pom, RelativePaths.parent(path));
                byArtifact.putIfAbsent(pom.artifact(), pom);
            }
        }
    }

    /** Makes a module known by its coordinates with their properties filled in. */
    void alias(Artifact artifact, Pom pom) {
        byArtifact.putIfAbsent(artifact, pom);
    }

    @Override
    public @Nullable Pom find(Artifact artifact) {
        return byArtifact.get(artifact);
    }

    @Override
    public @Nullable Pom parentOf(Pom child) {
        Artifact wanted = child.parent();
        String folder = folders.get(child);
        String path = folder == null
                ? null
                : RelativePaths.resolve(folder, child.parentPath().replace('\\', '/'));
        if (wanted == null || path == null || child.parentPath().isEmpty()) {
            return null;
        }
        Pom pom = poms.getOrDefault(path, poms.get(path.isEmpty() ? POM : path + "/" + POM));
        return pom != null && isMeant(pom.artifact(), wanted) ? pom : null;
    }

    /** Since Maven 4, a module need not name the parent beside it. */
    private static boolean isMeant(Artifact beside, Artifact wanted) {
        return (wanted.id().isEmpty() || beside.name().equals(wanted.name()))
                && (!wanted.isExact() || !beside.isExact() || beside.equals(wanted));
    }

    private void readOptions(String text) {
        OPTION.matcher(text)
                .results()
                .filter(option -> option.group(1) != null)
                .forEach(option -> options.put(
                        option.group(1),
                        option.group(2) == null ? "true" : option.group(2).replace("\"", "")));
    }
}
