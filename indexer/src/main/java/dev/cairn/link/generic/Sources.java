package dev.cairn.link.generic;

import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.facts.FactsReader;
import dev.cairn.format.code.language.Languages;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The project's source files, as facts. Each is decoded once for a project. */
final class Sources {
    private record FactsOf(String path) {}

    private record Providing(String key) {}

    private record FileOf(Facts facts) {}

    private final Project project;

    Sources(Project project) {
        this.project = project;
    }

    Project project() {
        return project;
    }

    @Nullable
    Facts of(ProjectFile file) {
        Optional<Facts> facts = project.memo(
                new FactsOf(file.path()),
                () -> Languages.isCode(file.language())
                        ? FactsReader.read(file.path(), file.facts())
                        : Optional.empty());
        return facts.orElse(null);
    }

    @Nullable
    Facts at(String path) {
        ProjectFile file = project.file(path);
        return file == null ? null : of(file);
    }

    List<Facts> providing(String key) {
        return project.memo(new Providing(key), () -> {
            List<Facts> found = new ArrayList<>();
            for (ProjectFile file : project.providing(key)) {
                Facts facts = of(file);
                if (facts != null) {
                    found.add(facts);
                }
            }
            return found;
        });
    }

    ProjectFile fileOf(Facts facts) {
        return project.memo(new FileOf(facts), () -> Objects.requireNonNull(project.file(facts.path())));
    }

    /** The length of the folder that two paths share. */
    static int closeness(String path, String other) {
        int mismatch = 0;
        while (mismatch < Math.min(path.length(), other.length()) && path.charAt(mismatch) == other.charAt(mismatch)) {
            mismatch++;
        }
        return path.equals(other) ? Integer.MAX_VALUE : path.lastIndexOf('/', mismatch - 1) + 1;
    }
}
