package dev.cairn.link.java;

import dev.cairn.api.LinkType;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.LinkKeys;
import dev.cairn.link.Lists;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.java.ClassMembers.FieldSymbol;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Guesses a member of a value whose type is not known: from the classes that the value may be of, or else by name. */
record MemberGuesser(AstWalk walk) {
    private static final int MOST_GUESSES = 3;
    private static final int MOST_DISTANT_FILES = 8;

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

    /** Links the instance methods that may be meant, and returns them. */
    List<MethodSymbol> methods(JType receiver, String name, int line, Predicate<MethodSymbol> fits) {
        if (!receiver.isUnknown() || declares(Object.class, name)) {
            return List.of();
        }
        Function<List<MethodSymbol>, List<MethodSymbol>> first = overloads -> overloads.stream()
                .filter(method -> !method.isStatic() && method.owner().file() != null && fits.test(method))
                .limit(1)
                .toList();
        List<MethodSymbol> found = carried(receiver, type -> first.apply(walk.members.methods(type, name, walk.scope)));
        if (found.isEmpty() && COMMON_TYPES.stream().noneMatch(type -> declares(type, name))) {
            found = byName(
                    name,
                    owner -> first.apply(Lists.filter(
                            walk.members.declared(owner, name),
                            method -> owner.isAccessible(method.stub().access(), walk.scope))));
        }
        found.forEach(method -> walk.links.toMethod(LinkType.CALLS, line, method, false));
        return found;
    }

    /** Links the fields that may be meant, and returns what may be known of the value. */
    JType field(JType receiver, String name, int line) {
        List<FieldSymbol> found = List.of();
        if (receiver.isUnknown()) {
            found = carried(receiver, type -> fieldOf(type, name));
            if (found.isEmpty() && !name.equals("length")) {
                found = byName(
                        name,
                        owner -> owner.stub.body().fields().containsKey(name) ? fieldOf(owner.raw(), name) : List.of());
            }
        }
        found.forEach(field -> walk.links.toField(LinkType.USES, line, field, false));
        return found.isEmpty() ? walk.hidden.within(receiver) : walk.hidden.among(Lists.map(found, FieldSymbol::type));
    }

    private List<FieldSymbol> fieldOf(JType type, String name) {
        FieldSymbol field = walk.members.field(type, name, walk.scope);
        return field == null ? List.of() : List.of(field);
    }

    private static <T> List<T> carried(JType receiver, Function<JType, List<T>> members) {
        List<JType.Declared> candidates = receiver instanceof JType.Hidden hidden ? hidden.candidates() : List.of();
        return candidates.stream()
                .map(members)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** In the files that the user imports or lies beside; failing that, the only one of a name of several words. */
    private <T> List<T> byName(String name, Function<ClassSymbol, List<T>> members) {
        Set<ProjectFile> providers = new LinkedHashSet<>();
        for (String symbol : Lists.concat(List.of(name), Accessors.propertiesOf(name))) {
            providers.addAll(walk.classes.project().providing(LinkKeys.symbol(symbol)));
        }
        List<ProjectFile> files = Lists.filter(List.copyOf(providers), ClassFinder::hasClasses);
        List<T> found = declaredIn(Lists.filter(files, this::isNear), members);
        boolean distinctive = name.chars().skip(1).anyMatch(c -> Character.isUpperCase(c) || c == '_');
        if (found.isEmpty() && distinctive && files.size() <= MOST_DISTANT_FILES) {
            found = declaredIn(files, members);
            return found.size() == 1 ? found : List.of();
        }
        return found.size() <= MOST_GUESSES ? found : List.of();
    }

    private <T> List<T> declaredIn(List<ProjectFile> files, Function<ClassSymbol, List<T>> members) {
        List<T> found = new ArrayList<>();
        for (int index = 0; index < files.size() && found.size() <= MOST_GUESSES; index++) {
            ProjectFile file = files.get(index);
            if (walk.classes.sees(walk.file, file)) {
                walk.classes.source(file).allTypes().forEach(owner -> found.addAll(members.apply(owner)));
            }
        }
        return found;
    }

    private boolean isNear(ProjectFile file) {
        String stem = RelativePaths.stem(file.path());
        return RelativePaths.parent(file.path()).equals(RelativePaths.parent(walk.file.file.path()))
                || walk.file.stub.imports().stream()
                        .anyMatch(imported -> imported.parts().contains(stem));
    }

    private static boolean declares(Class<?> type, String method) {
        return JdkStubs.of(type).body().methods().containsKey(method);
    }
}
