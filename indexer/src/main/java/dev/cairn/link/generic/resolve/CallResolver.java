package dev.cairn.link.generic.resolve;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Declared.Modifier;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Expr.Op;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Value.Instance;
import dev.cairn.link.generic.resolve.Value.Member;
import dev.cairn.link.generic.resolve.Value.Named;
import dev.cairn.link.generic.resolve.Value.Outside;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides what a call calls. */
public final class CallResolver {
    static final int LONGEST_ALIAS_CHAIN = 8;
    private static final int MISFIT = -1_000;

    private final Resolver resolver;
    private final Map<Expr, Optional<Member>> targets = new HashMap<>();

    CallResolver(Resolver resolver) {
        this.resolver = resolver;
    }

    /** Follows {@code const b = a} and {@code require("a")} to the function or type behind them. */
    Value throughAliases(Value value) {
        Value current = value;
        for (int i = 0; i < LONGEST_ALIAS_CHAIN; i++) {
            Value next = aliased(current);
            if (next == null) {
                break;
            }
            current = next;
        }
        boolean symbolLost = value instanceof Named named
                && named.first().passage() >= 0
                && !(current instanceof Named last && last.first().passage() >= 0);
        return symbolLost ? value : current;
    }

    @Nullable
    Value aliased(Value value) {
        if (value instanceof Value.FileModule module) {
            Value whole = resolver.names.select(module.file().exports().members(Facts.DEFAULT_EXPORT), Usage.CALLEE);
            return whole instanceof Value.FileModule || whole instanceof Named ? whole : null;
        }
        Expr initial = value instanceof Named named
                        && named.first().kind().isVariable()
                        && named.first().kind() != Kind.PROPERTY
                ? named.first().value()
                : null;
        return initial != null && (initial.isName() || initial.op() == Op.MODULE || initial.op() == Op.INJECTED)
                ? resolver.evaluator.refer(initial)
                : null;
    }

    /** A function, a constructor, a type that declares none, or a variable that holds something callable. */
    @Nullable
    Member target(Expr call) {
        return Resolver.cached(targets, call, Optional.empty(), () -> Optional.ofNullable(findTarget(call)))
                .orElse(null);
    }

    private @Nullable Member findTarget(Expr call) {
        Expr callee = call.target().head();
        if (UseResolver.isInjected(callee)) {
            return null;
        }
        Value value = throughAliases(resolver.evaluator.refer(callee));
        if (callee.op() == Op.THIS || callee.op() == Op.SUPER || callee.op() == Op.TYPE_OF) {
            return Value.options(value).get(0) instanceof Instance self ? constructor(self.type(), call) : null;
        }
        if (!(value instanceof Named named)) {
            return null;
        }
        // In TypeScript a constant may construct the interface of the same name.
        if (named.first().kind() == Kind.INTERFACE
                && resolver.rulesOf(named.first()).isDynamic()
                && resolver.evaluator.referAs(callee, Usage.VALUE) instanceof Named constant) {
            return constant.members().get(0);
        }
        if (named.first().kind().isType()) {
            Value type = resolver.types.of(call.target(), Map.of());
            return constructor(
                    type instanceof Instance made && made.type().passage() >= 0 ? made.type() : named.first(), call);
        }
        return named.first().kind().isCallable()
                ? choose(named.members(), call)
                : named.members().get(0);
    }

    private Member constructor(Declared type, Expr call) {
        List<Declared> constructors = new ArrayList<>(resolver.members.declared(type, ""));
        constructors.removeIf(declared -> declared.kind() != Kind.CONSTRUCTOR || declared.is(Modifier.STATIC));
        if (!constructors.isEmpty() && !type.parameters().isEmpty()) {
            // The parameters in a type's head are those of one more constructor.
            constructors.add(0, type);
        }
        Member chosen =
                constructors.isEmpty() ? null : choose(Named.of(constructors).members(), call);
        // Arguments mean a sole constructor even if they no longer fit it.
        if (chosen == null && constructors.size() == 1 && !call.arguments().isEmpty()) {
            return new Member(constructors.get(0), Map.of());
        }
        return chosen == null ? new Member(type, Map.of()) : chosen;
    }

    /** The overload that fits best, and the nearest of equals. Null where overloading is strict and none takes so many arguments. */
    private @Nullable Member choose(List<Member> overloads, Expr call) {
        List<Member> fitting = Lists.filter(overloads, overload -> accepts(overload.declared(), call));

        if (fitting.isEmpty()) {
            return resolver.rulesOf(overloads.get(0).declared()).requiresMatchingArity() ? null : overloads.get(0);
        }
        if (fitting.size() == 1) {
            return fitting.get(0);
        }
        List<Integer> scores = Lists.map(fitting, overload -> score(overload, call));
        return fitting.get(scores.indexOf(Collections.max(scores)));
    }

    boolean accepts(Declared function, Expr call) {
        return Arguments.of(function, call, resolver).fit();
    }

    private int score(Member overload, Expr call) {
        Arguments arguments = Arguments.of(overload.declared(), call, resolver);
        List<Declared> parameters = arguments.parameters();
        int score = 0;
        for (int i = 0; i < call.arguments().size(); i++) {
            Declared parameter = arguments.parameterFor(i);
            Expr argument = call.arguments().get(i);
            // A construction that names no type takes it from the overload that is being chosen.
            if (parameter != null
                    && !(argument.op() == Op.NEW && argument.target().op() == Op.TYPE_OF)) {
                Value expected = resolver.types.of(parameter.type(), overload.bindings());
                score += 2 * compatibility(resolver.evaluator.value(argument), expected);
            }
        }
        Declared receiver = arguments.receiver();
        if (receiver != null) {
            Value extended = resolver.types.of(receiver.type(), Map.of());
            score += 2
                    * compatibility(
                            resolver.evaluator.value(call.target().head().target()), extended);
        }
        boolean variadic =
                !parameters.isEmpty() && parameters.get(parameters.size() - 1).is(Modifier.REST);
        return variadic ? score - 1 : score;
    }

    /** Above 0 if the value is known to fit, and far below if it is known not to. */
    public int compatibility(Value value, Value expected) {
        if (expected instanceof Instance wanted) {
            if (value instanceof Instance given) {
                return given.type().equals(wanted.type())
                        ? 3
                        : resolver.hierarchy.isSubtype(given.type(), wanted.type()) ? 2 : MISFIT;
            }
            return value instanceof Outside given && !given.name().isEmpty() ? -1 : 0;
        }
        if (expected instanceof Outside wanted && !wanted.name().isEmpty()) {
            if (value instanceof Outside given) {
                boolean hasNoSubtypes = resolver.rules.is(StandardName.FINAL_TYPE, wanted.name());
                return wanted.name().equalsIgnoreCase(given.name())
                        ? 3
                        : hasNoSubtypes && !given.name().isEmpty() ? -1 : 0;
            }
            return value instanceof Instance && !resolver.rules.is(StandardName.ROOT_TYPE, wanted.name()) ? -1 : 0;
        }
        return 0;
    }
}
