package dev.cairn.link.java;

import dev.cairn.link.Lists;
import dev.cairn.link.Project;
import dev.cairn.link.java.Stubs.Access;
import dev.cairn.link.java.Stubs.ImportStub;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Looks up the names of types: through scopes, inherited member types, imports and packages. */
final class TypeResolver {
    private record FileNameKey(@Nullable SourceFile file, String name) {}

    private record MemberKey(ClassSymbol owner, String name) {}

    private record ParentsKey(ClassSymbol symbol) {}

    private record LangKey(String name) {}

    private final Project project;
    final ClassFinder classes;

    /**
     * Present while one class's parents are resolved. That may need other classes' parents, and in broken code its
     * own, so whatever is learnt meanwhile depends on where the cycle was entered and must stay out of the memos.
     */
    private @Nullable Map<ClassSymbol, List<ClassSymbol>> parentsInProgress;

    TypeResolver(Project project, ClassFinder classes) {
        this.project = project;
        this.classes = classes;
    }

    JType resolve(TypeName name, JavaScope scope) {
        if (name instanceof TypeName.Named named) {
            return parameterise(qualified(named.parts(), scope), named.arguments(), scope);
        }
        if (name instanceof TypeName.Loaded loaded) {
            return parameterise(classes.loaded(loaded.type()).raw(), loaded.arguments(), scope);
        }
        if (name instanceof TypeName.ArrayOf array) {
            return new JType.Array(resolve(array.element(), scope));
        }
        if (name instanceof TypeName.Bounded bounded) {
            return new JType.Wildcard(resolve(bounded.bound(), scope), bounded.upper());
        }
        return ((TypeName.Fixed) name).type();
    }

    List<JType> resolveAll(List<TypeName> names, JavaScope scope) {
        return Lists.map(names, name -> resolve(name, scope));
    }

    /** A class of {@code java.lang}, which is the project's own where the project is a JDK. */
    JType.Declared lang(String name) {
        return project.memo(new LangKey(name), () -> {
            ClassSymbol found = classes.find("java.lang", name, null);
            return (found != null ? found : classes.loaded(Objects.requireNonNull(JdkStubs.find("java.lang", name))))
                    .raw();
        });
    }

    /** The raw type or variable that a dotted name stands for. */
    JType qualified(List<String> parts, JavaScope scope) {
        JType first = simple(parts.get(0), scope);
        if (first != null && parts.size() == 1) {
            return first;
        }
        ClassSymbol found = first instanceof JType.Declared outer
                ? descend(outer.symbol(), parts.subList(1, parts.size()))
                : canonical(parts, scope.file);
        return found != null ? found.raw() : new JType.External(parts.get(parts.size() - 1));
    }

    /** The class with a fully qualified name. */
    @Nullable
    ClassSymbol canonical(List<String> parts, @Nullable SourceFile user) {
        for (int index = 1; index < parts.size(); index++) {
            // A name in lower case is tried as a class only in last place, which spares a look-up for each package.
            if (index == parts.size() - 1
                    || !Character.isLowerCase(parts.get(index).charAt(0))) {
                ClassSymbol top = classes.find(String.join(".", parts.subList(0, index)), parts.get(index), user);
                if (top != null) {
                    return descend(top, parts.subList(index + 1, parts.size()));
                }
            }
        }
        return null;
    }

    /** A class that is imported by name. In a module that the user cannot see it is still the best guess. */
    @Nullable
    ClassSymbol imported(List<String> parts, SourceFile user) {
        ClassSymbol seen = canonical(parts, user);
        return seen != null ? seen : canonical(parts, null);
    }

    @Nullable
    JType simple(String name, JavaScope scope) {
        for (JavaScope link = scope; link != null; link = link.parent) {
            JType found = declaredIn(link.entry, name);
            if (found != null) {
                return found;
            }
        }
        SourceFile file = scope.file;
        return memoized(new FileNameKey(file, name), () -> file == null ? inLibrary(name) : inFile(name, file));
    }

    @Nullable
    ClassSymbol memberType(ClassSymbol owner, String name) {
        ClassSymbol declared = owner.declaredType(name);
        return declared != null ? declared : memoized(new MemberKey(owner, name), () -> inherited(owner, name));
    }

    private JType parameterise(JType type, List<TypeName> arguments, JavaScope scope) {
        return arguments.isEmpty() ? type : type.withArguments(resolveAll(arguments, scope));
    }

    private @Nullable ClassSymbol descend(ClassSymbol outer, List<String> names) {
        ClassSymbol found = outer;
        for (int index = 0; index < names.size() && found != null; index++) {
            found = memberType(found, names.get(index));
        }
        return found;
    }

    private @Nullable JType declaredIn(JavaScope.Entry entry, String name) {
        if (entry instanceof JavaScope.TypeVariables declared) {
            return Lists.firstOf(
                    declared.variables(), variable -> variable.stub.name().equals(name) ? variable : null);
        }
        if (entry instanceof JavaScope.NamedClass named) {
            return named.symbol().stub.name().equals(name) ? named.symbol().raw() : null;
        }
        if (entry instanceof JavaScope.ClassBody body) {
            ClassSymbol member = memberType(body.symbol(), name);
            return member == null ? null : member.raw();
        }
        return null;
    }

    private @Nullable JType inLibrary(String name) {
        ClassSymbol found = Lists.firstOf(LibraryStubs.packagesOf(name), each -> classes.find(each, name, null));
        return found == null ? null : found.raw();
    }

    private @Nullable JType inFile(String name, SourceFile file) {
        ClassSymbol found = file.type(name);
        if (found != null) {
            return found.raw();
        }
        for (ImportStub single : file.stub.imports()) {
            if (!single.onDemand() && single.lastPart().equals(name)) {
                found = imported(single.parts(), file);
                if (found != null) {
                    return found.raw();
                }
                if (!single.isStatic()) {
                    return new JType.External(name);
                }
            }
        }
        found = classes.find(file.stub.packageName(), name, file);
        found = found != null ? found : onDemand(name, file);
        return found == null ? null : found.raw();
    }

    private @Nullable ClassSymbol onDemand(String name, SourceFile file) {
        for (ImportStub all : file.stub.imports()) {
            ClassSymbol found = all.onDemand() ? canonical(Lists.concat(all.parts(), List.of(name)), file) : null;
            if (found != null && found.isAccessible(found.stub.access(), file.scope)) {
                return found;
            }
        }
        ClassSymbol found = classes.find("java.lang", name, file);
        return found != null && found.stub.access() == Access.PUBLIC ? found : null;
    }

    private @Nullable ClassSymbol inherited(ClassSymbol owner, String name) {
        Set<ClassSymbol> seen = new HashSet<>();
        Deque<ClassSymbol> open = new ArrayDeque<>(parents(owner));
        while (!open.isEmpty()) {
            ClassSymbol parent = open.remove();
            ClassSymbol member = parent.declaredType(name);
            if (member == null) {
                if (seen.add(parent)) {
                    open.addAll(parents(parent));
                }
            } else if (member.stub.access() != Access.PRIVATE
                    && parent.isAccessible(member.stub.access(), owner.body)) {
                return member;
            }
        }
        return null;
    }

    private List<ClassSymbol> parents(ClassSymbol symbol) {
        if (parentsInProgress != null) {
            return resolveParents(symbol, parentsInProgress);
        }
        return project.memo(new ParentsKey(symbol), () -> {
            parentsInProgress = new HashMap<>();
            try {
                return resolveParents(symbol, parentsInProgress);
            } finally {
                parentsInProgress = null;
            }
        });
    }

    private List<ClassSymbol> resolveParents(ClassSymbol symbol, Map<ClassSymbol, List<ClassSymbol>> known) {
        List<ClassSymbol> parents = known.get(symbol);
        if (parents == null) {
            parents = new ArrayList<>();
            known.put(symbol, parents);
            for (TypeName name : symbol.stub.supertypes()) {
                JType parent = name instanceof TypeName.Named named
                        ? qualified(named.parts(), symbol.header)
                        : resolve(name, symbol.header);
                if (parent instanceof JType.Declared declared) {
                    parents.add(declared.symbol());
                }
            }
        }
        return parents;
    }

    private <T> @Nullable T memoized(Object key, Supplier<@Nullable T> computation) {
        return parentsInProgress != null ? computation.get() : project.memoOrNull(key, computation);
    }
}
