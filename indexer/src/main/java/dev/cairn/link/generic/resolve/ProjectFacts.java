package dev.cairn.link.generic.resolve;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.facts.FactsReader;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Languages;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The project's source files, as facts. Each is decoded once for a project. */
public record ProjectFacts(Project project) {
    private record FactsOf(String path) {}

    private record Providing(String key) {}

    private record Declaring(String key) {}

    private record FileOf(Facts facts) {}

    public @Nullable Facts of(ProjectFile file) {
        return project.memoOrNull(
                new FactsOf(file.path()),
                () -> Languages.isCode(file.language()) ? FactsReader.read(file.path(), file.facts()) : null);
    }

    public @Nullable Facts at(@Nullable String path) {
        ProjectFile file = path == null ? null : project.file(path);
        return file == null ? null : of(file);
    }

    public List<Facts> providing(String key) {
        return project.memo(
                new Providing(key),
                () -> project.providing(key).stream()
                        .map(this::of)
                        .filter(Objects::nonNull)
                        .toList());
    }

    /** Every declaration of a name in a package, in path order. */
    public List<Declared> declaredIn(Language language, String namespace, String name) {
        String key = FactKeys.declaring(language, FactKeys.qualified(namespace, name));
        return project.memo(
                new Declaring(key),
                () -> providing(key).stream()
                        .flatMap(file -> file.namespaces().stream())
                        .filter(holder -> holder.namespace().equals(namespace))
                        .flatMap(holder -> holder.members(name).stream())
                        .filter(declared -> declared.kind().isDefinition())
                        .toList());
    }

    public ProjectFile fileOf(Facts facts) {
        return project.memo(new FileOf(facts), () -> Objects.requireNonNull(project.file(facts.path())));
    }
}
