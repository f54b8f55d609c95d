package dev.cairn.source.packages.jvm;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Completes POMs with their parents, properties and imported BOMs. Maven's own model builder gives nothing if one of
 * those is missing, as all are until the repository may be read; here the rest still counts.
 */
final class EffectivePoms {
    /**
     * @param managed by {@link Requirement#key}
     * @param hasJar false if the artifact is known only to name others
     */
    record Effective(Map<String, Requirement> managed, List<Requirement> dependencies, boolean hasJar) {}

    /** POMs that are not in the store: those of the project itself. */
    interface Workspace {
        @Nullable
        Pom find(Artifact artifact);

        /** The parent that a POM's relative path leads to. */
        @Nullable
        Pom parentOf(Pom child);
    }

    private static final int MOST_PARENTS = 32;
    private static final int MOST_NESTED_IMPORTS = 32;

    private final ArtifactStore store;
    private final @Nullable Workspace workspace;
    private final Map<Artifact, Optional<Pom>> written = new HashMap<>();
    private final Map<Artifact, Effective> completed = new HashMap<>();
    private int depth;

    EffectivePoms(ArtifactStore store, @Nullable Workspace workspace) {
        this.store = store;
        this.workspace = workspace;
    }

    /** One whose POM cannot be read has no dependencies. */
    Effective of(Artifact artifact) {
        Effective known = completed.get(artifact);
        if (known == null) {
            known = new Effective(Map.of(), List.of(), true);
            // This is what a BOM finds that imports itself.
            completed.put(artifact, known);
            Pom pom = find(artifact);
            if (pom != null) {
                known = of(pom, Map.of());
                completed.put(artifact, known);
            }
        }
        return known;
    }

    /** @param overrides properties that count before the POM's own */
    Effective of(Pom pom, Map<String, String> overrides) {
        List<Pom> lineage = lineage(pom);
        UnaryOperator<String> expand = expander(lineage, overrides);
        Map<String, Requirement> managed = inherited(lineage, Pom::managed, expand);
        List<Requirement> imports = managed.values().stream()
                .filter(each -> each.scope().equals("import"))
                .toList();
        imports.forEach(bom -> managed.remove(bom.key()));
        if (depth < MOST_NESTED_IMPORTS) {
            depth++;
            imports.forEach(bom -> of(bom.artifact()).managed().forEach(managed::putIfAbsent));
            depth--;
        }
        List<Requirement> dependencies = inherited(lineage, Pom::dependencies, expand).values().stream()
                .map(each -> each.completedBy(managed.getOrDefault(each.key(), each)))
                .toList();
        return new Effective(managed, dependencies, pom.hasJar());
    }

    /** A POM's own, with their properties filled in. */
    Artifact coordinates(Pom pom, Map<String, String> overrides) {
        return expanded(pom.artifact(), expander(lineage(pom), overrides));
    }

    @Nullable
    Pom find(Artifact wanted) {
        Pom own = workspace == null ? null : workspace.find(wanted);
        return own != null
                ? own
                : written.computeIfAbsent(store.newest(wanted), this::read).orElse(null);
    }

    private Optional<Pom> read(Artifact artifact) {
        Path file = artifact.isExact() ? store.file(artifact, ".pom") : null;
        return Optional.ofNullable(file == null ? null : Pom.parse(store.files().text(file), Map.of()));
    }

    private List<Pom> lineage(Pom pom) {
        List<Pom> lineage = new ArrayList<>();
        Pom next = pom;
        while (next != null && lineage.size() < MOST_PARENTS) {
            lineage.add(next);
            Artifact parent = next.parent();
            Pom beside = workspace == null ? null : workspace.parentOf(next);
            next = beside != null || parent == null ? beside : find(parent);
        }
        return lineage;
    }

    /** A child's entries come before its parent's, and replace them. */
    private static Map<String, Requirement> inherited(
            List<Pom> lineage, Function<Pom, List<Requirement>> entries, UnaryOperator<String> expand) {
        Map<String, Requirement> all = new LinkedHashMap<>();
        for (Pom pom : lineage) {
            Map<String, Requirement> own = new LinkedHashMap<>();
            for (Requirement entry : entries.apply(pom)) {
                Requirement filled = new Requirement(
                        expanded(entry.artifact(), expand),
                        expand.apply(entry.classifier()),
                        expand.apply(entry.scope()),
                        entry.optional(),
                        entry.exclusions());
                own.put(filled.key(), filled);
            }
            own.forEach(all::putIfAbsent);
        }
        return all;
    }

    private static Artifact expanded(Artifact artifact, UnaryOperator<String> expand) {
        return new Artifact(
                expand.apply(artifact.group()), expand.apply(artifact.id()), expand.apply(artifact.version()));
    }

    private static UnaryOperator<String> expander(List<Pom> lineage, Map<String, String> overrides) {
        Map<String, String> values = new HashMap<>(overrides);
        Pom pom = lineage.get(0);
        for (String prefix : List.of("project.", "pom.")) {
            describe(pom.artifact(), prefix, values);
            if (pom.parent() != null) {
                describe(pom.parent(), prefix + "parent.", values);
            }
        }
        lineage.forEach(each -> each.properties().forEach(values::putIfAbsent));
        return text -> text.contains("${") ? Placeholders.expand(text, values::get) : text;
    }

    private static void describe(Artifact artifact, String prefix, Map<String, String> values) {
        values.put(prefix + "groupId", artifact.group());
        values.put(prefix + "artifactId", artifact.id());
        values.put(prefix + "version", artifact.version());
    }
}
