package dev.cairn.link.java;

import dev.cairn.link.Lists;
import dev.cairn.link.Project;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Supertypes with their type arguments, and the bounds of type variables. Cyclic inheritance is tolerated. */
record ClassHierarchy(Project project, TypeResolver resolver) {
    /**
     * A class and all its supertypes by id, in terms of its own variables: superclasses first, then interfaces.
     *
     * @param complete false if some supertype is a dependency's
     */
    record Lineage(Map<String, JType.Declared> types, boolean complete) {}

    private record LineageKey(ClassSymbol symbol) {}

    private record SupertypesKey(ClassSymbol symbol) {}

    private record BoundsKey(JType.Variable variable) {}

    JType.Declared object() {
        return resolver.lang("Object");
    }

    /** The supertypes that a type's declaration names, with the type's arguments filled in. */
    List<JType> supertypes(JType.Declared type) {
        ClassSymbol symbol = type.symbol();
        List<JType> declared = project.memo(
                new SupertypesKey(symbol), () -> resolver.resolveAll(symbol.stub.supertypes(), symbol.header));
        Map<JType.Variable, JType> values = arguments(type);
        return Lists.map(declared, supertype -> supertype.substitute(values::get));
    }

    JType superclass(JType.Declared type) {
        List<JType> supertypes = supertypes(type);
        boolean implicit = supertypes.isEmpty()
                || (supertypes.get(0) instanceof JType.Declared first
                        && first.symbol().stub.isInterface());
        return implicit ? object() : supertypes.get(0);
    }

    Lineage lineage(ClassSymbol symbol) {
        return project.memo(new LineageKey(symbol), () -> collectLineage(symbol));
    }

    boolean inherits(ClassSymbol symbol, ClassSymbol ancestor) {
        return lineage(symbol).types().containsKey(ancestor.id);
    }

    /** A type seen as one of its supertypes: {@code ArrayList<String>} as {@code Iterable} is {@code Iterable<String>}. */
    JType.@Nullable Declared asSuper(JType type, ClassSymbol ancestor) {
        for (JType.Declared declared : classesOf(type)) {
            if (declared.symbol().id.equals(ancestor.id)) {
                return declared;
            }
            JType.Declared found = lineage(declared.symbol()).types().get(ancestor.id);
            if (found != null) {
                return found.arguments().isEmpty()
                        ? found
                        : (JType.Declared) found.substitute(arguments(declared)::get);
            }
        }
        return null;
    }

    /** What each of its class's variables stands for in a type. In a raw type that is the variable's erasure. */
    Map<JType.Variable, JType> arguments(JType.Declared type) {
        List<JType.Variable> variables = type.symbol().variables();
        if (variables.isEmpty()) {
            return Map.of();
        }
        Map<JType.Variable, JType> values = new HashMap<>();
        boolean raw = type.arguments().size() != variables.size();
        for (int index = 0; index < variables.size(); index++) {
            JType.Variable variable = variables.get(index);
            values.put(variable, raw ? erasure(variable) : type.arguments().get(index));
        }
        if (values.containsValue(JType.Wildcard.UNBOUNDED)) {
            // A "?" has its variable's bound, which may name the other variables.
            Map<JType.Variable, JType> written = Map.copyOf(values);
            values.replaceAll((variable, value) -> value.equals(JType.Wildcard.UNBOUNDED)
                    ? new JType.Wildcard(bounds(variable).get(0).substitute(written::get), true)
                    : value);
        }
        return values;
    }

    /** The classes whose members a value of this type has. */
    List<JType.Declared> classesOf(JType type) {
        if (type instanceof JType.Declared declared) {
            return List.of(declared);
        }
        if (type instanceof JType.Wildcard) {
            return classesOf(valueType(type));
        }
        if (type instanceof JType.Variable variable) {
            return bounds(variable).stream()
                    .flatMap(bound -> classesOf(bound).stream())
                    .toList();
        }
        return List.of();
    }

    /** The type of a value that is read from something of this type: a wildcard gives its upper bound. */
    JType valueType(JType type) {
        if (type instanceof JType.Wildcard wildcard) {
            return wildcard.upper() ? wildcard.bound() : object();
        }
        return type instanceof JType.Array array ? new JType.Array(valueType(array.element())) : type;
    }

    /** Never empty, and never a variable: those are followed to their own bounds. */
    List<JType> bounds(JType.Variable variable) {
        if (variable.stub.bounds().isEmpty()) {
            return List.of(object());
        }
        return project.memo(new BoundsKey(variable), () -> {
            Set<JType> seen = new HashSet<>();
            List<JType> bounds = List.of(variable);
            while (!bounds.isEmpty() && bounds.get(0) instanceof JType.Variable next && seen.add(next)) {
                bounds = resolver.resolveAll(next.stub.bounds(), next.scope);
            }
            bounds = Lists.filter(bounds, bound -> bound instanceof JType.Declared || bound instanceof JType.External);
            return bounds.isEmpty() ? List.<JType>of(object()) : bounds;
        });
    }

    JType erasure(JType type) {
        if (!type.arguments().isEmpty()) {
            return type.withArguments(List.of());
        }
        if (type instanceof JType.Variable variable) {
            return erasure(bounds(variable).get(0));
        }
        if (type instanceof JType.Array array) {
            return new JType.Array(erasure(array.element()));
        }
        return type instanceof JType.Wildcard ? erasure(type.withoutWildcard()) : type;
    }

    private Lineage collectLineage(ClassSymbol symbol) {
        Map<String, JType.Declared> types = new LinkedHashMap<>();
        JType next = symbol.self();
        while (next instanceof JType.Declared type && types.putIfAbsent(type.symbol().id, type) == null) {
            next = symbol.stub.isInterface() ? type : superclass(type);
        }
        boolean complete = true;
        Deque<JType.Declared> open = new ArrayDeque<>(types.values());
        while (!open.isEmpty()) {
            for (JType supertype : supertypes(open.remove())) {
                if (!(supertype instanceof JType.Declared declared)) {
                    complete = false;
                } else if (types.putIfAbsent(declared.symbol().id, declared) == null) {
                    open.add(declared);
                }
            }
        }
        types.putIfAbsent(object().symbol().id, object());
        return new Lineage(types, complete);
    }
}
