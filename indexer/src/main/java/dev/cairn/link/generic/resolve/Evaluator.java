package dev.cairn.link.generic.resolve;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Expr.Op;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Value.Instance;
import dev.cairn.link.generic.resolve.Value.Member;
import dev.cairn.link.generic.resolve.Value.Named;
import dev.cairn.link.generic.resolve.Value.Outside;
import dev.cairn.link.generic.resolve.Value.Prefix;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works out what expressions and written types stand for. */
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
            case CALL, REFERENCE -> resolver.calls.result(expr);
            case NEW, INSTANCE -> type(expr.target(), Map.of());
            case EITHER -> Value.either(Lists.map(expr.arguments(), this::value));
            case INDEX -> element(value(expr.target()));
            case GENERIC -> refer(expr.target());
            case ARRAY -> type(expr, Map.of());
            case MODULE -> resolver.rules.module(expr.name(), expr.declared());
            case THIS -> self(expr.declared());
            case SUPER -> parentOf(expr.declared());
            case ARGUMENT -> resolver.calls.expectedOf(expr.target(), expr.declared());
            case RESULT -> resolver.calls.expectedResult(expr.declared());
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
            Value type = type(declared.type(), bindings);
            boolean collects =
                    declared.is(Declared.Modifier.REST) && declared.type().op() != Op.ARRAY;
            return collects ? new Outside("", List.of(type)) : type;
        }
        return Resolver.cached(inferred, declared, Value.UNKNOWN, () -> infer(declared));
    }

    private Value infer(Declared declared) {
        Declared parent = declared.parent();
        if (declared.kind() == Kind.PARAMETER) {
            return resolver.calls.expectedOfParameter(declared);
        }
        if (declared.kind() == Kind.CONSTANT && parent != null && parent.kind() == Kind.ENUM) {
            return new Instance(parent, List.of());
        }
        return value(declared.value());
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

    /** A collection of the project's own is taken to hold its last type argument, as the libraries' do. */
    private static Value element(Value collection) {
        return collection instanceof Instance instance && instance.arguments().size() == 1
                ? instance.arguments().get(0)
                : Value.element(collection);
    }

    /** A value of a written type. */
    Value type(@Nullable Expr expr, Map<Declared, Value> bindings) {
        if (expr == null || !resolver.enter()) {
            return Value.UNKNOWN;
        }
        Value value = switch (expr.op()) {
            case GENERIC, INDEX -> instanceOf(expr.head(), types(expr.arguments(), bindings), bindings);
            case ARRAY -> new Outside("[]", List.of(type(expr.target(), bindings)));
            case EITHER -> Value.either(types(expr.arguments(), bindings));
            default -> instanceOf(expr, List.of(), bindings);
        };
        resolver.leave();
        return value;
    }

    private List<Value> types(List<Expr> written, Map<Declared, Value> bindings) {
        return Lists.map(written, expr -> type(expr, bindings));
    }

    private Value instanceOf(Expr name, List<Value> arguments, Map<Declared, Value> bindings) {
        Value meant = resolver.calls.throughAliases(refer(name));
        if (meant instanceof Named named) {
            return instanceOf(closest(named, arguments.size()), arguments, bindings);
        }
        if (!(meant instanceof Outside || meant instanceof Prefix)) {
            return meant;
        }
        if (resolver.rules.is(StandardName.UNION_TYPE, name.name())) {
            return Value.either(arguments);
        }
        boolean transparent = !arguments.isEmpty() && resolver.rules.is(StandardName.TRANSPARENT_TYPE, name.name());
        return transparent ? arguments.get(0) : new Outside(name.name(), arguments);
    }

    /** C# tells types of one name apart by the number of their type parameters. */
    private static Declared closest(Named named, int arity) {
        for (Member member : named.members()) {
            if (member.declared().typeParameters().size() == arity) {
                return member.declared();
            }
        }
        return named.first();
    }

    private Value instanceOf(Declared type, List<Value> arguments, Map<Declared, Value> bindings) {
        if (type.kind() == Kind.TYPE_PARAMETER) {
            // A bound may name its own parameter: T extends Comparable<T>.
            Value argument = bindings.getOrDefault(type, Value.UNKNOWN);
            return argument instanceof Value.Unknown
                    ? Resolver.cached(inferred, type, Value.UNKNOWN, () -> type(type.type(), Map.of()))
                    : argument;
        }
        if (type.kind() == Kind.LAMBDA) {
            return new Named(List.of(new Member(type, bindings)));
        }
        if (type.kind() == Kind.TYPE
                && type.type() != null
                && resolver.hierarchy.additions(type).isEmpty()) {
            return type(type.type(), Value.bind(type.typeParameters(), arguments));
        }
        if (type.kind().isVariable() && open(Named.of(List.of(type))) instanceof Instance made) {
            // A constructor that a factory made, and whose type says what it constructs.
            return made.type().equals(type) || made.type().kind() == Kind.OBJECT ? made : Value.UNKNOWN;
        }
        return type.kind().isVariable() ? Value.UNKNOWN : new Instance(type, arguments);
    }
}
