package dev.cairn.link.generic.resolve;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.link.generic.resolve.Value.Guess;
import dev.cairn.link.generic.resolve.Value.Instance;
import dev.cairn.link.generic.resolve.Value.Named;
import dev.cairn.link.generic.resolve.Value.Outside;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes apart the collections, tuples and other containers that the project does not declare. */
public record Containers(Resolver resolver) {
    static final String LIST = "[]";
    static final String TUPLE = "()";

    public static Value listOf(Value element) {
        return new Outside(LIST, List.of(element));
    }

    public static Value tupleOf(List<Value> parts) {
        return new Outside(TUPLE, parts);
    }

    /** The library's generic type that a value has, or that its type extends. */
    public @Nullable Outside of(Value value) {
        for (Value option : Value.options(value)) {
            Outside found = option instanceof Instance instance
                    ? resolver.hierarchy.librarySupertype(instance)
                    : option instanceof Outside outside ? outside : null;
            if (found != null && !found.arguments().isEmpty()) {
                return found;
            }
        }
        return null;
    }

    /** What a container holds; for a map, its values. One of the project's own is taken to hold its type argument. */
    public Value element(Value container) {
        if (container instanceof Guess guess) {
            return Value.guess(element(guess.value()));
        }
        Outside outside = of(container);
        if (outside == null) {
            return container instanceof Instance own && own.arguments().size() == 1
                    ? own.arguments().get(0)
                    : Value.UNKNOWN;
        }
        List<Value> arguments = outside.arguments();
        if (isTuple(outside)) {
            // Which part is meant is not known.
            return Value.guess(Value.either(arguments));
        }
        return arguments.get(resolver.is(StandardName.HOLDS_FIRST, outside.name()) ? 0 : arguments.size() - 1);
    }

    /** What a loop gives: for a map, its entries. */
    public Value each(Value collection) {
        Outside outside = of(collection);
        return outside != null && isMap(outside) ? tupleOf(outside.arguments()) : element(collection);
    }

    /** The part at an index of a tuple, or else an element. */
    public Value part(Value whole, int index) {
        if (whole instanceof Guess guess) {
            return Value.guess(part(guess.value(), index));
        }
        Outside outside = of(whole);
        if (outside == null || !isTuple(outside)) {
            return resolver.rules.part(whole, index);
        }
        return index < outside.arguments().size() ? outside.arguments().get(index) : Value.UNKNOWN;
    }

    /** The part at an index of what a pattern's variant holds. */
    Value partOfVariant(Value whole, Expr variant, int index) {
        if (resolver.evaluator.refer(variant) instanceof Named own) {
            return parameter(own.first(), index, Map.of());
        }
        if (resolver.is(StandardName.TRANSPARENT_TYPE, variant.name())) {
            return whole;
        }
        return resolver.is(StandardName.ERROR_VARIANT, variant.name()) ? Value.UNKNOWN : element(whole);
    }

    /** What a type that is declared with parameters holds at an index. */
    public Value parameter(Declared type, int index, Map<Declared, Value> bindings) {
        return index < type.parameters().size()
                ? resolver.types.of(type.parameters().get(index).type(), bindings)
                : Value.UNKNOWN;
    }

    /** Null if the name is none that leads to what the container holds. */
    @Nullable
    Value property(Value container, String name) {
        boolean isIndex = name.length() == 1 && Character.isDigit(name.charAt(0));
        if (isIndex && container instanceof Instance own) {
            return parameter(own.type(), Integer.parseInt(name), own.bindings());
        }
        Outside outside = of(container);
        if (outside == null) {
            return null;
        }
        if (isTuple(outside)) {
            int index = isIndex
                    ? Integer.parseInt(name)
                    : resolver.is(StandardName.FIRST_OF_PAIR, name)
                            ? 0
                            : resolver.is(StandardName.SECOND_OF_PAIR, name) ? 1 : -1;
            return index < 0 ? Value.UNKNOWN : part(outside, index);
        }
        if (resolver.is(StandardName.ELEMENT_PROPERTY, name) || resolver.is(StandardName.RECORD_TYPE, outside.name())) {
            return element(outside);
        }
        return view(outside, name);
    }

    /** The keys, values or entries of a map, if the name asks for them. */
    @Nullable
    Value view(Value collection, String name) {
        if (resolver.is(StandardName.VALUES, name)) {
            return listOf(element(collection));
        }
        Outside map = of(collection);
        if (resolver.is(StandardName.KEYS, name)) {
            return listOf(map != null && isMap(map) ? map.arguments().get(0) : Value.UNKNOWN);
        }
        if (resolver.is(StandardName.ENTRIES, name)) {
            return listOf(
                    tupleOf(map != null && isMap(map) ? map.arguments() : List.of(Value.UNKNOWN, element(collection))));
        }
        return null;
    }

    public boolean isMap(Outside type) {
        return type.arguments().size() == 2 && resolver.is(StandardName.MAP_TYPE, type.name());
    }

    private boolean isTuple(Outside type) {
        return type.name().equals(TUPLE) || resolver.is(StandardName.TUPLE_TYPE, type.name());
    }
}
