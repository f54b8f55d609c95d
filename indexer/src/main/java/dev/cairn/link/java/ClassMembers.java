package dev.cairn.link.java;

import dev.cairn.link.Lists;
import dev.cairn.link.Project;
import dev.cairn.link.java.Stubs.Access;
import dev.cairn.link.java.Stubs.FieldStub;
import dev.cairn.link.java.Stubs.Flavor;
import dev.cairn.link.java.Stubs.MethodStub;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The fields, methods and constructors of types, inherited ones included. */
record ClassMembers(Project project, TypeResolver resolver, ClassHierarchy hierarchy, Conversions conversions) {
    /** A field, with its type as a member of the type that it was looked up in. */
    record FieldSymbol(ClassSymbol owner, FieldStub stub, JType type) {}

    private record DeclaredKey(ClassSymbol owner, String name) {}

    private record MethodsKey(ClassSymbol owner, String name) {}

    private record FieldKey(ClassSymbol owner, String name) {}

    private record FunctionKey(ClassSymbol owner) {}

    private static final MethodStub DEFAULT_CONSTRUCTOR = new MethodStub(
            Stubs.CONSTRUCTOR, 0, Access.PUBLIC, Flavor.CONCRETE, List.of(), List.of(), false, TypeSyntax.VOID);

    @Nullable
    FieldSymbol field(JType receiver, String name, JavaScope user) {
        for (JType.Declared type : hierarchy.classesOf(receiver)) {
            FieldSymbol field =
                    project.memoOrNull(new FieldKey(type.symbol(), name), () -> findField(type.symbol(), name));
            if (field != null && field.owner().isAccessible(field.stub().access(), user)) {
                JType seen = field.type().substitute(hierarchy.arguments(type)::get);
                return new FieldSymbol(field.owner(), field.stub(), hierarchy.valueType(seen));
            }
        }
        return null;
    }

    /** The overloads that code in a scope can call on a receiver, without those that others override. */
    List<MethodSymbol> methods(JType receiver, String name, JavaScope user) {
        List<MethodSymbol> found = new ArrayList<>();
        for (JType.Declared type : hierarchy.classesOf(receiver)) {
            List<MethodSymbol> methods = methods(type.symbol(), name);
            Map<JType.Variable, JType> values = methods.isEmpty() ? Map.of() : hierarchy.arguments(type);
            for (MethodSymbol method : methods) {
                if (isCallable(method, user)) {
                    found.add(method.substitute(values));
                }
            }
        }
        return receiver instanceof JType.Declared ? found : withoutOverridden(found);
    }

    /** From another package, a subclass calls a protected method only on its own kind. Without a rival, it stays. */
    List<MethodSymbol> callableThrough(JType receiver, List<MethodSymbol> overloads, JavaScope user) {
        List<MethodSymbol> callable = Lists.filter(
                overloads,
                method -> method.stub().access() != Access.PROTECTED
                        || method.isStatic()
                        || method.owner().isAccessible(Access.PACKAGE, user)
                        || user.enclosingClasses().stream()
                                .anyMatch(each -> hierarchy.inherits(each, method.owner())
                                        && hierarchy.asSuper(receiver, each) != null));
        return callable.isEmpty() ? overloads : callable;
    }

    /** Each has the constructed type as its result. With {@code diamond}, the class's variables are to be inferred. */
    List<MethodSymbol> constructors(JType.Declared type, boolean diamond, JavaScope user) {
        ClassSymbol owner = type.symbol();
        List<MethodSymbol> declared = withoutOverridden(declared(owner, Stubs.CONSTRUCTOR));
        if (declared.isEmpty()) {
            declared = List.of(resolve(owner, DEFAULT_CONSTRUCTOR));
        }
        return Lists.map(
                Lists.filter(declared, each -> owner.isAccessible(each.stub().access(), user)), each -> {
                    if (diamond) {
                        List<JType.Variable> variables = Lists.concat(owner.variables(), each.variables());
                        return new MethodSymbol(owner, each.stub(), variables, each.parameters(), owner.self());
                    }
                    List<JType> parameters =
                            each.substitute(hierarchy.arguments(type)).parameters();
                    return new MethodSymbol(owner, each.stub(), each.variables(), parameters, type);
                });
    }

    /** The one abstract method of a functional interface, as a lambda of that type implements it. */
    @Nullable
    MethodSymbol function(JType type) {
        if (!(type.withoutWildcard() instanceof JType.Declared declared)
                || !declared.symbol().stub.isInterface()) {
            return null;
        }
        return project.memo(new FunctionKey(declared.symbol()), () -> findFunction(declared.symbol()))
                .map(method -> method.substitute(hierarchy.arguments(declared)))
                .orElse(null);
    }

    /** In the order of their declarations. */
    List<MethodSymbol> declared(ClassSymbol owner, String name) {
        List<MethodStub> stubs = owner.stub.body().methods().get(name);
        return stubs == null
                ? List.of()
                : project.memo(new DeclaredKey(owner, name), () -> Lists.map(stubs, stub -> resolve(owner, stub)));
    }

    /** The nearest method that one overrides, in each line of supertypes. */
    List<MethodSymbol> overridden(MethodSymbol method) {
        List<MethodSymbol> found = new ArrayList<>();
        Set<String> seen = new HashSet<>(Set.of(method.owner().id));
        Deque<JType> open = new ArrayDeque<>(hierarchy.supertypes(method.owner().self()));
        open.add(hierarchy.superclass(method.owner().self()));
        while (!open.isEmpty()) {
            if (open.remove() instanceof JType.Declared type && seen.add(type.symbol().id)) {
                declared(type.symbol(), method.stub().name()).stream()
                        .filter(candidate -> overrides(method, candidate, type))
                        .findFirst()
                        .ifPresentOrElse(found::add, () -> open.addAll(hierarchy.supertypes(type)));
            }
        }
        return found;
    }

    private boolean overrides(MethodSymbol method, MethodSymbol candidate, JType.Declared supertype) {
        Access access = candidate.stub().access();
        if (candidate.isStatic()
                || access == Access.PRIVATE
                || !candidate.owner().isAccessible(access, method.owner().body)) {
            return false;
        }
        Map<JType.Variable, JType> values = new HashMap<>(hierarchy.arguments(supertype));
        Lists.forEachPair(candidate.variables(), method.variables(), values::put);
        return signature(method).equals(signature(candidate.substitute(values)));
    }

    private boolean isCallable(MethodSymbol method, JavaScope user) {
        ClassSymbol owner = method.owner();
        if (method.stub().access() == Access.PROTECTED) {
            return owner.isAccessible(Access.PACKAGE, user)
                    || user.enclosingClasses().stream().anyMatch(each -> hierarchy.inherits(each, owner));
        }
        return owner.isAccessible(method.stub().access(), user);
    }

    private MethodSymbol resolve(ClassSymbol owner, MethodStub stub) {
        JavaScope scope = owner.body.withTypeParameters(stub.typeParameters());
        return new MethodSymbol(
                owner,
                stub,
                scope.variables(),
                resolver.resolveAll(stub.parameters(), scope),
                resolver.resolve(stub.result(), scope));
    }

    private @Nullable FieldSymbol findField(ClassSymbol owner, String name) {
        for (JType.Declared type : hierarchy.lineage(owner).types().values()) {
            ClassSymbol symbol = type.symbol();
            FieldStub field = symbol.stub.body().fields().get(name);
            if (field != null && (symbol.equals(owner) || field.access() != Access.PRIVATE)) {
                JType declared = resolver.resolve(field.type(), symbol.body);
                return new FieldSymbol(symbol, field, declared.substitute(hierarchy.arguments(type)::get));
            }
        }
        return null;
    }

    private List<MethodSymbol> methods(ClassSymbol owner, String name) {
        return project.memo(new MethodsKey(owner, name), () -> {
            List<MethodSymbol> found = new ArrayList<>();
            for (JType.Declared type : hierarchy.lineage(owner).types().values()) {
                for (MethodSymbol method : declared(type.symbol(), name)) {
                    boolean inheritable = method.stub().access() != Access.PRIVATE
                            && !(method.isStatic() && type.symbol().stub.isInterface());
                    if (inheritable || type.symbol().equals(owner)) {
                        found.add(method.substitute(hierarchy.arguments(type)));
                    }
                }
            }
            return withoutOverridden(found);
        });
    }

    private List<MethodSymbol> withoutOverridden(List<MethodSymbol> methods) {
        if (methods.size() < 2) {
            return methods;
        }
        Map<List<String>, MethodSymbol> bySignature = new LinkedHashMap<>();
        for (MethodSymbol method : methods) {
            bySignature.merge(signature(method), method, (first, later) -> hides(later, first) ? later : first);
        }
        return List.copyOf(bySignature.values());
    }

    /** Classes come in order, but an interface may be met before one that extends it. */
    private boolean hides(MethodSymbol later, MethodSymbol first) {
        return first.owner().stub.isInterface()
                && !later.owner().equals(first.owner())
                && hierarchy.inherits(later.owner(), first.owner());
    }

    private List<String> signature(MethodSymbol method) {
        return Lists.map(method.parameters(), conversions::erasedName);
    }

    private Optional<MethodSymbol> findFunction(ClassSymbol owner) {
        Set<String> names = new TreeSet<>();
        for (JType.Declared type : hierarchy.lineage(owner).types().values()) {
            type.symbol().stub.body().methods().forEach((name, overloads) -> {
                if (overloads.stream().anyMatch(method -> method.flavor() == Flavor.ABSTRACT)) {
                    names.add(name);
                }
            });
        }
        List<MethodSymbol> open = names.stream()
                .flatMap(name -> methods(owner, name).stream())
                .filter(method -> method.stub().flavor() == Flavor.ABSTRACT && !isOfObject(method))
                .toList();
        return open.size() == 1 ? Optional.of(open.get(0)) : Optional.empty();
    }

    private boolean isOfObject(MethodSymbol method) {
        return declared(hierarchy.object().symbol(), method.stub().name()).stream()
                .anyMatch(own ->
                        own.stub().access() == Access.PUBLIC && signature(own).equals(signature(method)));
    }
}
