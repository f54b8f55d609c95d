package dev.cairn.link.modules;

import dev.cairn.core.RelativePaths;
import dev.cairn.link.Lists;
import dev.cairn.link.ProjectFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Modules with a pom.xml, with the dependencies of their parents and of every profile. */
record MavenModules(BuildFiles files) implements ModuleReader {
    private static final String POM = "pom.xml";
    private static final Pattern PROPERTY = Pattern.compile("\\$\\{([^${}]++)}");
    private static final Set<String> SOURCE_FOLDERS =
            Set.of("sourceDirectory", "testSourceDirectory", "source", "sourceDir");
    private static final Set<String> OWN_SCOPES = Set.of("test", "provided");
    private static final int MOST_PARENTS = 32;

    boolean has(String folder) {
        return files.in(folder, POM) != null;
    }

    /** Whether it compiles sources, under a name that others' dependencies can be matched with. */
    boolean hasSources(BuildModule module) {
        XmlElement pom = pomOf(module);
        return !pom.isMissing()
                && !module.name().contains("${")
                && !pom.value("packaging").equals("pom");
    }

    @Override
    public @Nullable BuildModule at(String folder) {
        ProjectFile file = files.in(folder, POM);
        return file == null ? null : new BuildModule(folder, files.xml(file).value("artifactId"));
    }

    @Override
    public Dependencies dependencies(BuildModule module) {
        Dependencies found = new Dependencies();
        List<XmlElement> poms = withParents(module);
        for (XmlElement pom : poms) {
            found.complete &= !pom.isMissing();
            for (XmlElement part : Lists.concat(List.of(pom), pom.child("profiles").children)) {
                for (XmlElement dependency : part.child("dependencies").children) {
                    String artifact = expand(dependency.value("artifactId"), poms);
                    found.complete &= !artifact.contains("${");
                    BuildModule sibling = find(expand(dependency.value("groupId"), poms), artifact, module);
                    found.add(
                            sibling,
                            !OWN_SCOPES.contains(dependency.value("scope"))
                                    && !dependency.value("optional").equals("true"));
                    if (files.named(artifact, POM, this::at).isEmpty()) {
                        // Gradle may build it.
                        found.names.add(artifact);
                    }
                }
                found.complete &= part.child("build").all().stream().noneMatch(element -> leavesModule(element, poms));
            }
        }
        return found;
    }

    private static boolean leavesModule(XmlElement element, List<XmlElement> poms) {
        if (!SOURCE_FOLDERS.contains(element.name)) {
            return false;
        }
        String path = expand(element.text(), poms);
        return path.contains("..") || (path.contains("/") && path.matches("\\$\\{(?!(project\\.)?(basedir|build)).*"));
    }

    /** A parent that is there but cannot be read is a missing element. */
    private List<XmlElement> withParents(BuildModule module) {
        List<XmlElement> poms = new ArrayList<>();
        for (BuildModule next = module; next != null && poms.size() < MOST_PARENTS; next = parentOf(next)) {
            poms.add(pomOf(next));
        }
        return poms;
    }

    private @Nullable BuildModule parentOf(BuildModule module) {
        XmlElement parent = pomOf(module).child("parent");
        if (parent.isMissing()) {
            return null;
        }
        XmlElement relative = parent.child("relativePath");
        String folder = RelativePaths.resolve(
                module.folder(), relative.isMissing() ? ".." : relative.text().replace(POM, ""));
        BuildModule beside = folder == null || folder.equals(module.folder()) ? null : at(folder);
        String artifact = parent.value("artifactId");
        return beside != null
                        && (artifact.isEmpty()
                                || beside.name().isEmpty()
                                || beside.name().equals(artifact))
                ? beside
                : find(parent.value("groupId"), artifact, module);
    }

    private @Nullable BuildModule find(String group, String artifact, BuildModule from) {
        List<BuildModule> fitting = Lists.filter(files.named(artifact, POM, this::at), module -> {
            String own = inherited(pomOf(module), "groupId");
            return own.equals(group) || own.isEmpty() || own.contains("${") || group.contains("${");
        });
        return BuildFiles.nearest(fitting, from.folder());
    }

    private XmlElement pomOf(BuildModule module) {
        ProjectFile file = files.in(module.folder(), POM);
        return file == null ? XmlElement.MISSING : files.xml(file);
    }

    private static String expand(String text, List<XmlElement> poms) {
        return PROPERTY.matcher(text).replaceAll(match -> {
            String key = match.group(1);
            String value = switch (key) {
                case "project.groupId" -> inherited(poms.get(0), "groupId");
                case "project.artifactId" -> poms.get(0).value("artifactId");
                default ->
                    Lists.firstOf(poms, pom -> {
                        XmlElement property = pom.child("properties").child(key);
                        return property.isMissing() ? null : property.text();
                    });
            };
            return Matcher.quoteReplacement(value == null ? match.group() : value);
        });
    }

    private static String inherited(XmlElement pom, String key) {
        return pom.value(key).isEmpty() ? pom.child("parent").value(key) : pom.value(key);
    }
}
