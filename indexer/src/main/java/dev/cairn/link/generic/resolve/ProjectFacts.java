package dev.cairn.link.generic.resolve;

import com.google.common.collect.Streams;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Languages;
import dev.cairn.link.Lists;
import dev.cairn.link.NearestFiles;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The project's source files, as facts. Each is decoded once for a project.
 *
 * @param parsed stands in for the stored facts of its file, since declarations are told apart by identity
 */
public record ProjectFacts(Project project, @Nullable Facts parsed) {
    private static final int MOST_DECLARING_FILES = 128;

    private record FactsOf(String path) {}

    private record Providing(String key) {}

    private record Declaring(String key) {}

    private record Nearest(String key) {}

    private record FileOf(String path) {}

    public ProjectFacts(Project project) {
        this(project, null);
    }

    public @Nullable Facts of(ProjectFile file) {
        if (parsed != null && parsed.path().equals(file.path())) {
            return parsed;
        }
        return project.memoOrNull(
                new FactsOf(file.path()), () -> Languages.isCode(file.language()) ? file.codeFacts() : null);
    }

    /** The only facts that may go into the project's cache. */
    public ProjectFacts stored() {
        return parsed == null ? this : new ProjectFacts(project);
    }

    /** Finds a file once for the project. */
    public @Nullable Facts memoFile(Object key, Supplier<@Nullable Facts> finding) {
        Facts found = project.memoOrNull(key, () -> {
            Facts file = finding.get();
            return file == null ? null : stored().at(file.path());
        });
        return found == null ? null : own(found);
    }

    private Facts own(Facts file) {
        return parsed != null && parsed.path().equals(file.path()) ? parsed : file;
    }

    public @Nullable Facts at(@Nullable String path) {
        ProjectFile file = path == null ? null : project.file(path);
        return file == null ? null : of(file);
    }

    public List<Facts> providing(String key) {
        if (parsed != null) {
            return Lists.map(stored().providing(key), this::own);
        }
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
        Supplier<List<Declared>> finding = () -> providing(key).stream()
                .flatMap(file -> file.definitions(namespace, name).stream())
                .toList();
        return parsed == null ? project.memo(new Declaring(key), finding) : finding.get();
    }

    /** The same, but of a name that very many files declare, only those of the nearest files that have a wanted one. */
    public List<Declared> declaredNear(
            String path, Language language, String namespace, String name, Predicate<Declared> wanted) {
        String key = FactKeys.declaring(language, FactKeys.qualified(namespace, name));
        List<ProjectFile> files = project.providing(key);
        if (files.size() <= MOST_DECLARING_FILES) {
            return files.isEmpty() ? List.of() : declaredIn(language, namespace, name);
        }
        NearestFiles nearest = project.memo(new Nearest(key), () -> new NearestFiles(files));
        return Streams.stream(nearest.to(path))
                .flatMap(file -> Stream.ofNullable(of(file)))
                .map(file -> file.definitions(namespace, name))
                .filter(declared -> declared.stream().anyMatch(wanted))
                .limit(MOST_DECLARING_FILES)
                .flatMap(List::stream)
                .toList();
    }

    public ProjectFile fileOf(Facts facts) {
        return project.memo(new FileOf(facts.path()), () -> Objects.requireNonNull(project.file(facts.path())));
    }
}
