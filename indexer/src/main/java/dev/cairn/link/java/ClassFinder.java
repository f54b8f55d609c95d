package dev.cairn.link.java;

import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Languages;
import dev.cairn.link.Lists;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds top-level classes by package and name, in the project first and then in the JDK. */
record ClassFinder(Project project, StubCache stubs) {
    private record SourceKey(String path) {}

    private record JdkNameKey(String packageName, String name) {}

    private record JdkClassKey(Class<?> type) {}

    private static final Language JAVA = Objects.requireNonNull(Languages.ofGrammar("java"));

    SourceFile source(ProjectFile file) {
        return project.memo(new SourceKey(file.path()), () -> new SourceFile(file, stubs.of(file)));
    }

    /** Where several modules declare the class, the one whose path is most like the user's is meant. */
    @Nullable
    ClassSymbol find(String packageName, String name, @Nullable SourceFile user) {
        List<ProjectFile> files = declarers(packageName, name);
        if (!files.isEmpty()) {
            String path = user == null ? "" : user.file.path();
            return source(Collections.max(
                            files, Comparator.comparingInt(file -> ProjectFile.closeness(file.path(), path))))
                    .type(name);
        }
        return project.memoOrNull(new JdkNameKey(packageName, name), () -> {
            Class<?> type = JdkStubs.find(packageName, name);
            return type == null ? null : loaded(type);
        });
    }

    ClassSymbol loaded(Class<?> type) {
        return project.memo(new JdkClassKey(type), () -> {
            Class<?> outer = type.getDeclaringClass();
            ClassSymbol member = outer == null ? null : loaded(outer).declaredType(type.getSimpleName());
            return member != null ? member : new ClassSymbol(JdkStubs.of(type), type.getName(), JavaScope.root(null));
        });
    }

    /** Kotlin and Scala files provide such keys too, but have no stubs. */
    private List<ProjectFile> declarers(String packageName, String name) {
        String key = FactKeys.declaring(JAVA, FactKeys.qualified(packageName, name));
        return Lists.filter(project.providing(key), file -> file.language().equals(JAVA.name()));
    }
}
