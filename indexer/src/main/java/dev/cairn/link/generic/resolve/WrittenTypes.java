package dev.cairn.link.generic.resolve;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Value.Instance;
import dev.cairn.link.generic.resolve.Value.Member;
import dev.cairn.link.generic.resolve.Value.Named;
import dev.cairn.link.generic.resolve.Value.Outside;
import dev.cairn.link.generic.resolve.Value.Prefix;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works out what written types stand for. */
public final class WrittenTypes {
    private final Resolver resolver;
    private final Map<Declared, Value> bounds = new HashMap<>();

    WrittenTypes(Resolver resolver) {
        this.resolver = resolver;
    }

    /** A value of a written type. */
    public Value of(@Nullable Expr expr, Map<Declared, Value> bindings) {
        if (expr == null || !resolver.enter()) {
            return Value.UNKNOWN;
        }
        Value value = switch (expr.op()) {
            case GENERIC, INDEX -> instanceOf(expr.target().head(), all(expr.arguments(), bindings), bindings);
            case ARRAY -> Containers.listOf(of(expr.target(), bindings));
            case TUPLE -> Containers.tupleOf(all(expr.arguments(), bindings));
            case TYPE_OF -> resolver.evaluator.value(expr.target());
            case EITHER -> Value.either(all(expr.arguments(), bindings));
            default -> instanceOf(expr, List.of(), bindings);
        };
        resolver.leave();
        return value;
    }

    List<Value> all(List<Expr> written, Map<Declared, Value> bindings) {
        return Lists.map(written, expr -> of(expr, bindings));
    }

    private Value instanceOf(Expr name, List<Value> arguments, Map<Declared, Value> bindings) {
        Value meant = resolver.calls.throughAliases(resolver.evaluator.refer(name));
        if (meant instanceof Named named) {
            return instanceOf(closest(named, arguments.size()), arguments, bindings);
        }
        if (!(meant instanceof Outside || meant instanceof Prefix)) {
            return meant;
        }
        if (resolver.rules.is(StandardName.UNION_TYPE, name.name())) {
            return Value.either(arguments);
        }
        if (arguments.size() == 1 && resolver.is(StandardName.RETURN_TYPE, name.name())) {
            return resolver.results.returnedBy(arguments.get(0));
        }
        boolean transparent = !arguments.isEmpty() && resolver.rules.is(StandardName.TRANSPARENT_TYPE, name.name());
        return transparent ? arguments.get(0) : new Outside(name.name(), arguments);
    }

    /** C# tells types of one name apart by the number of their type parameters. */
    static Declared closest(Named named, int arity) {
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
                    ? Resolver.cached(bounds, type, Value.UNKNOWN, () -> of(type.type(), Map.of()))
                    : argument;
        }
        if (type.kind() == Kind.LAMBDA) {
            return new Named(List.of(new Member(type, bindings)));
        }
        if (type.kind() == Kind.TYPE
                && type.type() != null
                && resolver.hierarchy.additions(type).isEmpty()) {
            return of(type.type(), Value.bind(type.typeParameters(), arguments));
        }
        Expr aliased = type.kind().isVariable() ? resolver.rulesOf(type).typeAssignedTo(type) : null;
        if (aliased != null) {
            return of(aliased, Map.of());
        }
        if (type.kind().isVariable() && resolver.evaluator.open(Named.of(List.of(type))) instanceof Instance made) {
            // A constructor that a factory made, and whose type says what it constructs.
            return made.type().equals(type) || made.type().kind() == Kind.OBJECT ? made : Value.UNKNOWN;
        }
        return type.kind().isVariable() ? Value.UNKNOWN : new Instance(type, arguments);
    }
}
