package dev.cairn.link.java;

import dev.cairn.api.Contract;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.Passage;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Guesses the target of a call whose receiver's type is hidden in a dependency, such as a callback's parameter. */
record MethodGuesser(Project project, SourceFile user) {
    record Guess(ProjectFile file, int passage) {}

    /** A name that one of these declares says too little about its receiver. */
    private static final List<Class<?>> COMMON_TYPES = List.of(
            Object.class,
            String.class,
            Collection.class,
            List.class,
            Map.class,
            Map.Entry.class,
            Iterable.class,
            Iterator.class,
            Optional.class,
            Stream.class,
            Throwable.class,
            AutoCloseable.class);

    /** The only instance method of this name and arity in the files that the user imports or lies beside. */
    Optional<Guess> method(String name, int arity) {
        if (COMMON_TYPES.stream()
                .anyMatch(type -> JdkStubs.of(type).body().methods().containsKey(name))) {
            return Optional.empty();
        }
        List<Guess> found = project.providing(LinkKeys.symbol(name)).stream()
                .filter(this::isNear)
                .flatMap(file -> IntStream.range(0, file.passages().size())
                        .filter(index -> matches(file.passages().get(index), name, arity))
                        .mapToObj(index -> new Guess(file, index)))
                .limit(2)
                .toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    private boolean isNear(ProjectFile file) {
        String stem = RelativePaths.stem(file.path());
        return file.language().equals("java")
                && (RelativePaths.parent(file.path()).equals(RelativePaths.parent(user.file.path()))
                        || user.stub.imports().stream()
                                .anyMatch(imported -> imported.parts().contains(stem)));
    }

    private static boolean matches(Passage passage, String name, int arity) {
        Contract contract = passage.contract();
        return contract != null
                && passage.kind().equals("method")
                && passage.name().equals(name)
                && contract.parameters().size() == arity
                && !contract.signature().contains("static ")
                && !contract.signature().contains("private ");
    }
}
