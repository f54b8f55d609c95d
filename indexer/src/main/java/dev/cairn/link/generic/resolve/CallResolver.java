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
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides what a call calls, what it gives, and what it expects of a lambda. */
final class CallResolver {
    private static final int LONGEST_ALIAS_CHAIN = 8;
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

    private @Nullable Value aliased(Value value) {
        if (value instanceof Value.FileModule module) {
            Value whole = resolver.names.select(module.file().exports().members(Facts.DEFAULT_EXPORT), Usage.CALLEE);
            return whole instanceof Value.FileModule || whole instanceof Named ? whole : null;
        }
        Expr initial = value instanceof Named named && named.first().kind().isVariable()
                ? named.first().value()
                : null;
        return initial != null && (initial.isName() || initial.op() == Op.MODULE)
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
        Value value = throughAliases(resolver.evaluator.refer(callee));
        if (callee.op() == Op.THIS || callee.op() == Op.SUPER) {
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
            Value type = resolver.evaluator.type(call.target(), Map.of());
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
        Member chosen =
                constructors.isEmpty() ? null : choose(Named.of(constructors).members(), call);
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

    static boolean accepts(Declared function, Expr call) {
        if (call.op() == Op.REFERENCE) {
            return true;
        }
        int required = 0;
        int most = 0;
        for (Declared parameter : passed(function, call)) {
            required += parameter.is(Modifier.OPTIONAL) || parameter.is(Modifier.REST) ? 0 : 1;
            most = parameter.is(Modifier.REST) ? Integer.MAX_VALUE : Math.max(most, most + 1);
        }
        return call.arguments().size() >= required && call.arguments().size() <= most;
    }

    /** The parameters that the call's arguments go to. */
    private static List<Declared> passed(Declared function, Expr call) {
        List<Declared> parameters = function.parameters();
        Expr callee = call.target().head();
        boolean onReceiver =
                !parameters.isEmpty() && parameters.get(0).is(Modifier.EXTENDED) && callee.op() == Op.MEMBER;
        return onReceiver ? parameters.subList(1, parameters.size()) : parameters;
    }

    private int score(Member overload, Expr call) {
        List<Declared> parameters = passed(overload.declared(), call);
        int score = 0;
        for (int i = 0; i < Math.min(parameters.size(), call.arguments().size()); i++) {
            Value expected = resolver.evaluator.type(parameters.get(i).type(), overload.bindings());
            score += 2 * compatibility(resolver.evaluator.value(call.arguments().get(i)), expected);
        }
        boolean variadic =
                !parameters.isEmpty() && parameters.get(parameters.size() - 1).is(Modifier.REST);
        return variadic ? score - 1 : score;
    }

    /** Above 0 if the value is known to fit, and far below if it is known not to. */
    int compatibility(Value value, Value expected) {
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

    Value result(Expr call) {
        Evaluator evaluator = resolver.evaluator;
        Expr callee = call.target().head();
        Member target = target(call);
        if (target != null
                && (target.declared().kind().isType() || target.declared().kind() == Kind.CONSTRUCTOR)) {
            return callee.isName() ? evaluator.type(call.target(), Map.of()) : evaluator.value(callee);
        }
        Member function =
                target != null && target.declared().kind().isCallable() ? target : signature(evaluator.value(callee));
        if (function != null) {
            Value result = evaluator.contents(function.declared(), inferBindings(function, call));
            return result instanceof Outside self
                            && resolver.rules.is(StandardName.SELF_TYPE, self.name())
                            && callee.op() == Op.MEMBER
                    ? evaluator.value(callee.target())
                    : result;
        }
        Value value = evaluator.value(callee);
        if (value instanceof Value.Unknown || target != null) {
            return Value.UNKNOWN;
        }
        return callee.op() == Op.MEMBER ? ofLibrary(evaluator.value(callee.target()), callee.name()) : Value.OUTSIDE;
    }

    private Value ofLibrary(Value receiver, String method) {
        if (resolver.rules.is(StandardName.ELEMENT_ACCESSOR, method)) {
            return Value.element(receiver);
        }
        return resolver.rules.is(StandardName.COLLECTION_VIEW, method) && receiver instanceof Outside
                ? receiver
                : Value.OUTSIDE;
    }

    /** Adds the function's own type parameters, where they are written out or an argument is of just that type. */
    private Map<Declared, Value> inferBindings(Member function, Expr call) {
        List<Declared> typeParameters = function.declared().typeParameters();
        if (typeParameters.isEmpty()) {
            return function.bindings();
        }
        Map<Declared, Value> bindings = new HashMap<>(function.bindings());
        Lists.forEachPair(passed(function.declared(), call), call.arguments(), (parameter, argument) -> {
            Expr type = parameter.type();
            if (type != null && type.op() == Op.BOUND && typeParameters.contains(type.declared())) {
                bindings.putIfAbsent(type.declared(), resolver.evaluator.value(argument));
            }
        });
        List<Expr> written = call.target().op() == Op.GENERIC ? call.target().arguments() : List.of();
        Lists.forEachPair(
                typeParameters,
                written,
                (parameter, type) -> bindings.put(parameter, resolver.evaluator.type(type, Map.of())));
        return bindings;
    }

    /** How a value of a function type is called: a lambda, a call signature, or an interface's only abstract method. */
    private @Nullable Member signature(Value type) {
        for (Value option : Value.options(type)) {
            if (option instanceof Named named && named.first().kind().isCallable()) {
                return named.members().get(0);
            }
            if (option instanceof Instance instance && instance.type().kind() == Kind.INTERFACE) {
                for (Instance ancestor : resolver.hierarchy.lineage(instance)) {
                    for (Declared member : ancestor.type().members()) {
                        if (isFunctional(member)) {
                            return new Member(member, ancestor.bindings());
                        }
                    }
                }
            }
        }
        return null;
    }

    private boolean isFunctional(Declared member) {
        return member.kind() == Kind.LAMBDA
                || (member.kind() == Kind.METHOD
                        && !member.is(Modifier.HAS_BODY)
                        && resolver.rulesOf(member).hasFunctionalInterfaces());
    }

    /** The type of the parameter that a lambda is passed for. */
    Value expectedOf(Expr call, Declared lambda) {
        int index = 0;
        while (!call.arguments().get(index).lambdas().contains(lambda)) {
            index++;
        }
        Member target = target(call);
        Expr callee = call.target().head();
        if (target == null) {
            // A library's forEach, map or filter hands the lambda the elements.
            Value receiver = callee.op() == Op.MEMBER ? resolver.evaluator.value(callee.target()) : Value.UNKNOWN;
            return receiver instanceof Outside && index == 0 && !resolver.rules.is(StandardName.FOLD, callee.name())
                    ? receiver
                    : Value.UNKNOWN;
        }
        Member function = target.declared().kind().isVariable() ? signature(resolver.evaluator.value(callee)) : target;
        List<Declared> parameters = function == null ? List.of() : passed(function.declared(), call);
        return function != null && index < parameters.size()
                ? resolver.evaluator.type(parameters.get(index).type(), function.bindings())
                : Value.UNKNOWN;
    }

    Value expectedResult(Declared function) {
        Member signature = function.type() == null
                ? signature(resolver.evaluator.type(function.expected(), Map.of()))
                : new Member(function, Map.of());
        return signature == null
                ? Value.UNKNOWN
                : resolver.evaluator.type(signature.declared().type(), signature.bindings());
    }

    /** The type of a lambda's parameter that declares none. */
    Value expectedOfParameter(Declared parameter) {
        Declared lambda = Objects.requireNonNull(parameter.parent());
        Expr written = lambda.expected();
        if (written == null) {
            return Value.UNKNOWN;
        }
        int index = lambda.parameters().indexOf(parameter);
        boolean computed = written.op() == Op.ARGUMENT || written.op() == Op.RESULT;
        Value expected = computed ? resolver.evaluator.refer(written) : resolver.evaluator.type(written, Map.of());
        if (expected instanceof Outside library) {
            return index < library.arguments().size() && !resolver.rules.is(StandardName.MAP_TYPE, library.name())
                    ? library.arguments().get(index)
                    : Value.UNKNOWN;
        }
        Member signature = signature(expected);
        return signature != null && index < signature.declared().parameters().size()
                ? resolver.evaluator.type(
                        signature.declared().parameters().get(index).type(), signature.bindings())
                : Value.UNKNOWN;
    }
}
