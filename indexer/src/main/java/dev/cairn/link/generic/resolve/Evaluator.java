package dev.cairn.link.generic.resolve;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Expr.Op;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Value.Guess;
import dev.cairn.link.generic.resolve.Value.Instance;
import dev.cairn.link.generic.resolve.Value.Named;
import dev.cairn.link.generic.resolve.Value.Outside;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works out what expressions stand for. */
public final class Evaluator {
    private final Resolver resolver;
    private final Map<Expr, Value> referred = new HashMap<>();
    private final Map<Declared, Value> inferred = new HashMap<>();

    Evaluator(Resolver resolver) {
        this.resolver = resolver;
    }

    /** What an expression evaluates to. */
    public Value value(@Nullable Expr expr) {
        return expr == null ? Value.UNKNOWN : open(refer(expr));
    }

    /** Like {@link #value}, but a variable's name gives the variable. */
    Value refer(Expr expr) {
        return Resolver.cached(referred, expr, Value.UNKNOWN, () -> referAs(expr, expr.usage()));
    }

    /** An import is wanted for whatever the name that it binds is wanted for. */
    Value referAs(Expr expr, Usage usage) {
        if (!resolver.enter()) {
            return Value.UNKNOWN;
        }
        Value value = switch (expr.op()) {
            case UNKNOWN -> Value.UNKNOWN;
            case LITERAL -> new Outside(expr.name(), List.of());
            case BOUND -> bound(expr.declared(), usage);
            case NAME -> resolver.names.lookUp(expr.name(), expr.declared(), usage);
            case MEMBER -> resolver.members.of(value(expr.target()), expr.name(), usage);
            case CALL, REFERENCE -> resolver.results.of(expr);
            case NEW, INITIALISE, INSTANCE -> resolver.types.of(expr.target(), Map.of());
            case EITHER -> Value.either(Lists.map(expr.arguments(), this::value));
            case INDEX -> resolver.containers.element(value(expr.target()));
            case EACH -> resolver.rules.each(value(expr.target()));
            case POSITION -> position(expr);
            case LIST -> Containers.listOf(Value.either(Lists.map(expr.arguments(), this::value)));
            case TUPLE -> Containers.tupleOf(Lists.map(expr.arguments(), this::value));
            case NAMED, TYPE_OF -> value(expr.target());
            case KEY -> key(expr);
            case KEYWORD -> resolver.expectations.ofKeyword(expr.target(), expr.name());
            case INJECTED -> resolver.rules.injected(expr.name(), expr.declared());
            case GENERIC -> refer(expr.target());
            case ARRAY -> resolver.types.of(expr, Map.of());
            case MODULE -> resolver.rules.module(expr.name(), expr.declared());
            case THIS -> self(expr.declared());
            case SUPER -> parentOf(expr.declared());
            case ARGUMENT -> resolver.expectations.ofArgument(expr.target(), expr.index());
            case RESULT -> resolver.expectations.ofResult(expr.declared());
        };
        resolver.leave();
        return value;
    }

    private Value bound(Declared declared, Usage usage) {
        return declared.kind().isImport()
                ? Objects.requireNonNullElse(resolver.names.select(List.of(declared), usage), Value.UNKNOWN)
                : Named.of(List.of(declared));
    }

    /** Gives a variable's value for the variable, and an instance for an object literal. */
    public Value open(Value value) {
        if (value instanceof Guess guess) {
            return Value.guess(open(guess.value()));
        }
        if (!(value instanceof Named named)) {
            return value;
        }
        Declared first = named.first();
        if (!first.kind().isVariable()) {
            return first.kind() == Kind.OBJECT ? new Instance(first, List.of()) : value;
        }
        Value contents = contents(first, named.members().get(0).bindings());
        // Functions that are assigned to a variable's properties are its members, unless an interface declares them.
        boolean described =
                contents instanceof Instance instance && instance.type().kind() == Kind.INTERFACE;
        boolean carriesMembers = resolver.rulesOf(first).isDynamic()
                && !described
                && !resolver.hierarchy.additions(first).isEmpty();
        return carriesMembers ? new Instance(first, List.of()) : contents;
    }

    /** What a variable holds, or a function returns. */
    Value contents(Declared declared, Map<Declared, Value> bindings) {
        if (declared.type() != null) {
            Value type = resolver.types.of(declared.type(), bindings);
            boolean collects = declared.is(Declared.Modifier.REST)
                    && !resolver.rulesOf(declared).writesTypeOfWholeRest(declared.type());
            return collects ? Containers.listOf(type) : type;
        }
        return Resolver.cached(inferred, declared, Value.UNKNOWN, () -> infer(declared));
    }

    private Value infer(Declared declared) {
        Declared parent = declared.parent();
        Expr value = declared.value();
        if (value != null && value.op() == Op.INJECTED) {
            return resolver.results.returnedBy(refer(value));
        }
        if (declared.kind() == Kind.PARAMETER && parent != null) {
            return resolver.expectations.ofParameter(parent, parent.parameters().indexOf(declared));
        }
        if (declared.kind() == Kind.CONSTANT && parent != null && parent.kind() == Kind.ENUM) {
            return new Instance(parent, List.of());
        }
        return value(value);
    }

    /** "this", within a type or a member that has an owner. */
    Value self(Declared holder) {
        if (holder.owner() == null) {
            return new Instance(holder, List.of());
        }
        List<Declared> owners = resolver.hierarchy.ownersOf(holder);
        if (!owners.isEmpty()) {
            return new Instance(owners.get(0), List.of());
        }
        return holder.kind() == Kind.EXTENSION ? new Instance(holder, List.of()) : Value.OUTSIDE;
    }

    private Value parentOf(Declared holder) {
        if (self(holder) instanceof Instance instance) {
            List<Value> supertypes = new ArrayList<>(resolver.hierarchy.supertypes(instance));
            // With a superclass outside the project, an interface's method is not the one that is meant.
            supertypes.removeIf(supertype -> ((Instance) supertype).type().kind() == Kind.INTERFACE);
            supertypes.add(Value.OUTSIDE);
            return Value.either(supertypes);
        }
        return Value.OUTSIDE;
    }

    /** In a literal of a map, a key leads to the map's values. */
    private Value key(Expr key) {
        Value literal = value(key.target());
        return literal instanceof Outside map && map.name().equals(Containers.LIST)
                ? resolver.containers.element(map)
                : resolver.members.of(literal, key.name(), Usage.VALUE);
    }

    private Value position(Expr position) {
        Value whole = value(position.target());
        return position.arguments().isEmpty()
                ? resolver.containers.part(whole, position.index())
                : resolver.containers.partOfVariant(whole, position.arguments().get(0), position.index());
    }
}
