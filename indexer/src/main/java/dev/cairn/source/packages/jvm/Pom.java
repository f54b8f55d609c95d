package dev.cairn.source.packages.jvm;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.DistributionManagement;
import org.apache.maven.model.Model;
import org.apache.maven.model.ModelBase;
import org.apache.maven.model.Parent;
import org.apache.maven.model.Relocation;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.model.profile.DefaultProfileActivationContext;
import org.apache.maven.model.profile.DefaultProfileSelector;
import org.apache.maven.model.profile.activation.JdkVersionProfileActivator;
import org.apache.maven.model.profile.activation.OperatingSystemProfileActivator;
import org.apache.maven.model.profile.activation.PropertyProfileActivator;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.jspecify.annotations.Nullable;

/**
 * One POM as it is written, with its active profiles. Of two entries for one artifact, the later counts.
 *
 * @param parentPath relative to the POM's folder; "" if the parent is not to be sought there
 * @param hasJar false if the artifact is only its POM, which names other artifacts
 */
record Pom(
        Artifact artifact,
        @Nullable Artifact parent,
        String parentPath,
        boolean hasJar,
        Map<String, String> properties,
        List<Requirement> managed,
        List<Requirement> dependencies) {

    /**
     * Null if the text is malformed. Maven's parser reads no DTD, and knows no entities but HTML's.
     *
     * @param options what the build defines with -D, which may activate profiles
     */
    static @Nullable Pom parse(String text, Map<String, String> options) {
        try {
            return of(new MavenXpp3Reader().read(new StringReader(text.stripLeading()), false), options);
        } catch (IOException | XmlPullParserException | RuntimeException malformed) {
            return null;
        }
    }

    private static Pom of(Model model, Map<String, String> options) {
        List<ModelBase> parts = new ArrayList<>(List.of(model));
        parts.addAll(activeProfiles(model, options));
        Map<String, String> properties = new HashMap<>();
        List<Requirement> managed = new ArrayList<>();
        List<Requirement> dependencies = new ArrayList<>();
        for (ModelBase part : parts) {
            part.getProperties().forEach((name, value) -> properties.put(name.toString(), value.toString()));
            part.getDependencies().forEach(each -> dependencies.add(requirement(each)));
            if (part.getDependencyManagement() != null) {
                part.getDependencyManagement().getDependencies().forEach(each -> managed.add(requirement(each)));
            }
        }
        Parent parent = Objects.requireNonNullElseGet(model.getParent(), Parent::new);
        Artifact above =
                new Artifact(text(parent.getGroupId()), text(parent.getArtifactId()), text(parent.getVersion()));
        Artifact own = new Artifact(
                Objects.requireNonNullElse(model.getGroupId(), above.group()),
                text(model.getArtifactId()),
                Objects.requireNonNullElse(model.getVersion(), above.version()));
        Artifact moved = relocation(model, own);
        if (moved != null) {
            dependencies.clear();
            dependencies.add(new Requirement(moved, ""));
        }
        return new Pom(
                own,
                model.getParent() == null ? null : above,
                text(parent.getRelativePath()),
                moved == null && !"pom".equals(model.getPackaging()),
                properties,
                managed,
                dependencies);
    }

    /** The new name of an artifact that was renamed. The old one then leads to that alone. */
    private static @Nullable Artifact relocation(Model model, Artifact own) {
        DistributionManagement distribution = model.getDistributionManagement();
        Relocation written = distribution == null ? null : distribution.getRelocation();
        if (written == null) {
            return null;
        }
        Artifact moved = new Artifact(
                Objects.requireNonNullElse(written.getGroupId(), own.group()),
                Objects.requireNonNullElse(written.getArtifactId(), own.id()),
                Objects.requireNonNullElse(written.getVersion(), own.version()));
        return moved.name().equals(own.name()) ? null : moved;
    }

    /** A profile that asks whether some file exists is never active, since that file may be anywhere. */
    private static List<? extends ModelBase> activeProfiles(Model model, Map<String, String> options) {
        model.getProfiles()
                .removeIf(profile -> profile.getActivation() != null
                        && profile.getActivation().getFile() != null);
        return new DefaultProfileSelector()
                .addProfileActivator(new JdkVersionProfileActivator())
                .addProfileActivator(new OperatingSystemProfileActivator())
                .addProfileActivator(new PropertyProfileActivator())
                .getActiveProfiles(
                        model.getProfiles(),
                        new DefaultProfileActivationContext()
                                .setUserProperties(options)
                                .setSystemProperties(Map.of("java.version", System.getProperty("java.version"))),
                        problem -> {});
    }

    private static Requirement requirement(Dependency written) {
        String classifier = switch (text(written.getType())) {
            case "pom" -> "pom";
            case "test-jar" -> "tests";
            default -> text(written.getClassifier());
        };
        return new Requirement(
                new Artifact(text(written.getGroupId()), text(written.getArtifactId()), text(written.getVersion())),
                classifier,
                text(written.getScope()),
                written.isOptional(),
                written.getExclusions().stream()
                        .map(each -> each.getGroupId() + ":" + each.getArtifactId())
                        .collect(Collectors.toUnmodifiableSet()));
    }

    private static String text(@Nullable String value) {
        return value == null ? "" : value;
    }
}
