package dev.cairn.link.generic.resolve;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Declared.Modifier;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Expr.Op;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Value.Guess;
import dev.cairn.link.generic.resolve.Value.Instance;
import dev.cairn.link.generic.resolve.Value.Member;
import dev.cairn.link.generic.resolve.Value.Named;
import dev.cairn.link.generic.resolve.Value.Outside;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works out what a call gives. */
record CallResults(Resolver resolver) {
    Value of(Expr call) {
        Evaluator evaluator = resolver.evaluator;
        Expr callee = call.target().head();
        Member target = resolver.calls.target(call);
        Kind kind = target == null ? Kind.FILE : target.declared().kind();
        if (target != null && (kind.isType() || kind == Kind.CONSTRUCTOR)) {
            return callee.isName() ? constructed(target, call) : evaluator.value(callee);
        }
        Member function = target != null && kind.isCallable() ? target : signature(evaluator.value(callee));
        if (function != null) {
            Value result = evaluator.contents(function.declared(), bindings(function, call, true));
            if (resolver.isInstalled(function.declared())) {
                return ofInstalled(function.declared(), call, result);
            }
            return result instanceof Outside self
                            && resolver.is(StandardName.SELF_TYPE, self.name())
                            && callee.op() == Op.MEMBER
                    ? evaluator.value(callee.target())
                    : result;
        }
        Value called = evaluator.value(callee);
        if (called instanceof Guess guess
                && guess.value() instanceof Named named
                && named.first().kind().isCallable()) {
            return Value.guess(
                    evaluator.contents(named.first(), named.members().get(0).bindings()));
        }
        if (called instanceof Outside type && resolver.is(StandardName.FUNCTION_TYPE, type.name())) {
            return resolver.containers.element(type);
        }
        if (target != null && target.declared().passage() >= 0 && !resolver.isInstalled(target.declared())) {
            // An enum's variant is called to make it.
            return kind == Kind.CONSTANT && !target.declared().parameters().isEmpty() ? called : Value.UNKNOWN;
        }
        return resolver.library.result(call);
    }

    /** A library's chains go through its base types, and what its types do not tell, a standard name still may. */
    private Value ofInstalled(Declared function, Expr call, Value result) {
        Expr callee = call.target().head();
        Expr given = function.type() == null ? function.value() : function.type();
        boolean givesReceiver = given != null
                && ((given.op() == Op.THIS && !isInExtension(function))
                        || resolver.is(StandardName.SELF_TYPE, given.name()));
        if (givesReceiver && callee.op() == Op.MEMBER) {
            return Value.instantiated(resolver.evaluator.value(callee.target()));
        }
        return result instanceof Value.Unknown ? resolver.library.result(call) : result;
    }

    private static boolean isInExtension(Declared function) {
        Declared holder = function.parent();
        return holder != null && holder.kind() == Kind.EXTENSION;
    }

    /** The type's arguments are written, or follow from those of the call. */
    private Value constructed(Member constructor, Expr call) {
        Value made = resolver.types.of(call.target(), Map.of());
        if (!(made instanceof Instance instance)
                || !instance.arguments().isEmpty()
                || instance.type().typeParameters().isEmpty()) {
            return made;
        }
        Map<Declared, Value> bindings = new HashMap<>();
        infer(constructor.declared(), call, false, bindings);
        return new Instance(
                instance.type(),
                Lists.map(instance.type().typeParameters(), each -> bindings.getOrDefault(each, Value.UNKNOWN)));
    }

    /** Adds the function's own type parameters, as they are written or follow from the arguments. */
    Map<Declared, Value> bindings(Member function, Expr call, boolean fromLambdas) {
        List<Declared> typeParameters = function.declared().typeParameters();
        if (typeParameters.isEmpty()) {
            return function.bindings();
        }
        Map<Declared, Value> bindings = new HashMap<>(function.bindings());
        Lists.forEachPair(
                typeParameters,
                call.typeArguments(),
                (parameter, type) -> bindings.put(parameter, resolver.types.of(type, Map.of())));
        if (call.typeArguments().size() < typeParameters.size()) {
            infer(function.declared(), call, fromLambdas, bindings);
        }
        return bindings;
    }

    private void infer(Declared function, Expr call, boolean fromLambdas, Map<Declared, Value> bindings) {
        Arguments arguments = Arguments.of(function, call, resolver);
        Declared receiver = arguments.receiver();
        if (receiver != null) {
            match(receiver.type(), resolver.evaluator.value(call.target().head().target()), bindings);
        }
        for (int i = 0; i < call.arguments().size(); i++) {
            Declared parameter = arguments.parameterFor(i);
            Expr argument = call.arguments().get(i);
            if (parameter != null && parameter.type() != null && (fromLambdas || !argument.isLambda())) {
                match(parameter.type(), resolver.evaluator.value(argument), bindings);
            }
        }
    }

    /** Binds the type parameters within a written type to the same parts of a value's type. */
    private void match(@Nullable Expr type, Value value, Map<Declared, Value> bindings) {
        if (type == null || value instanceof Value.Unknown) {
            return;
        }
        switch (type.op()) {
            case BOUND -> {
                if (type.declared().kind() == Kind.TYPE_PARAMETER) {
                    bindings.putIfAbsent(type.declared(), value);
                } else if (type.isLambda()) {
                    match(type.declared().type(), returnedBy(value), bindings);
                }
            }
            case ARRAY -> match(type.target(), resolver.containers.element(value), bindings);
            case EITHER -> type.arguments().forEach(option -> match(option, value, bindings));
            case GENERIC, INDEX -> {
                List<Value> given =
                        resolver.is(StandardName.TRANSPARENT_TYPE, type.target().name())
                                ? List.of(Value.instantiated(value))
                                : value instanceof Instance own
                                        ? own.arguments()
                                        : value instanceof Outside other ? other.arguments() : List.of();
                if (given.size() == type.arguments().size()) {
                    Lists.forEachPair(type.arguments(), given, (inner, part) -> match(inner, part, bindings));
                }
            }
            default -> {}
        }
    }

    /** What a value gives when it is called. */
    Value returnedBy(Value function) {
        Member signature = signature(function);
        return signature == null
                ? function instanceof Named ? Value.instantiated(function) : Value.UNKNOWN
                : resolver.evaluator.contents(signature.declared(), signature.bindings());
    }

    /** How a value of a function type is called: a lambda, a call signature, or an interface's only abstract method. */
    @Nullable
    Member signature(Value type) {
        for (Value option : Value.options(type)) {
            if (option instanceof Named named && named.first().kind().isCallable()) {
                return named.members().get(0);
            }
            if (option instanceof Instance instance && mayHaveSignature(instance.type())) {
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

    private boolean mayHaveSignature(Declared type) {
        return type.kind() == Kind.INTERFACE || (type.kind() == Kind.OBJECT && resolver.isInstalled(type));
    }

    private boolean isFunctional(Declared member) {
        return member.kind() == Kind.LAMBDA
                || (member.kind() == Kind.METHOD
                        && !member.is(Modifier.HAS_BODY)
                        && resolver.rulesOf(member).hasFunctionalInterfaces());
    }
}
