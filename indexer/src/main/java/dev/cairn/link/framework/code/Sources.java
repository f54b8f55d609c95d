package dev.cairn.link.framework.code;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.cairn.core.Lines;
import dev.cairn.format.code.CodeFormat;
import dev.cairn.format.code.ParsedCode;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The project's files, as seen while one of them is linked. */
public final class Sources {
    private static final int STEPS_PER_QUESTION = 4_000;
    private static final int DEEPEST_QUESTION = 60;

    /** Syntax takes some thirty times the memory of its text. */
    private static final long PARSED_CHARS_KEPT = 1_500_000;

    private record ParsedFiles() {}

    private final Project project;
    private final CodeFormat format;
    private final Map<String, SourceFile> files = new HashMap<>();
    private int steps;
    private int depth;

    public Sources(Project project, CodeFormat format) {
        this.project = project;
        this.format = format;
    }

    public Project project() {
        return project;
    }

    public SourceFile of(ProjectFile file) {
        return files.computeIfAbsent(file.path(), unused -> new SourceFile(this, file));
    }

    public @Nullable SourceFile at(String path) {
        ProjectFile file = project.file(path);
        return file == null ? null : of(file);
    }

    SourceFile of(Facts facts) {
        return Objects.requireNonNull(at(facts.path()));
    }

    /** A parse follows from the text alone, so it can be kept outside the project's own cache, which is never emptied. */
    ParsedCode parse(ProjectFile file) {
        String text = project.textOf(file);
        Cache<String, ParsedCode> kept = project.memo(
                new ParsedFiles(),
                () -> CacheBuilder.newBuilder()
                        .concurrencyLevel(1)
                        .maximumWeight(PARSED_CHARS_KEPT)
                        .weigher((String path, ParsedCode code) ->
                                code.tree().source().length())
                        .build());
        return kept.asMap().computeIfAbsent(file.path(), path -> format.parse(path, new Lines(text)));
    }

    /** Works out part of an answer, unless the question has taken too many steps. */
    <T> T limited(T otherwise, Supplier<T> work) {
        steps = depth == 0 ? 0 : steps + 1;
        if (steps > STEPS_PER_QUESTION || depth >= DEEPEST_QUESTION) {
            return otherwise;
        }
        depth++;
        try {
            return work.get();
        } finally {
            depth--;
        }
    }
}
