package dev.cairn.link.generic.resolve;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Declared.Modifier;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Expr.Op;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Value.Member;
import dev.cairn.link.generic.resolve.Value.Named;
import dev.cairn.link.generic.resolve.Value.Outside;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works out what a call expects of its arguments, and so what a lambda is handed. */
public record Expectations(Resolver resolver) {
    /** A value that fits the argument at an index. For a library's callback, a tuple of its parameters. */
    Value ofArgument(Expr call, int index) {
        Member target = resolver.calls.target(call);
        Value called = resolver.evaluator.value(call.target().head());
        Member function =
                target == null || target.declared().kind().isVariable() ? resolver.results.signature(called) : target;
        if (function == null) {
            return resolver.library.expected(call, index);
        }
        Declared parameter = Arguments.of(function.declared(), call, resolver).parameterFor(index);
        if (parameter == null) {
            // A component's class takes what the library's class that it extends takes.
            Outside base =
                    function.declared().kind().isType() ? resolver.containers.of(Value.instantiated(called)) : null;
            return base == null || index > 0 ? Value.UNKNOWN : base.arguments().get(0);
        }
        boolean isLambda =
                index < call.arguments().size() && call.arguments().get(index).isLambda();
        Map<Declared, Value> bindings = isLambda || !call.typeArguments().isEmpty()
                ? resolver.results.bindings(function, call, false)
                : function.bindings();
        Value expected = resolver.evaluator.contents(parameter, bindings);
        int position = index - function.declared().parameters().indexOf(parameter);
        return parameter.is(Modifier.REST) ? resolver.containers.part(expected, Math.max(0, position)) : expected;
    }

    /** The field that a named argument sets. */
    Value ofKeyword(Expr call, String name) {
        Member target = resolver.calls.target(call);
        if (target == null) {
            return resolver.library.keyword(call, name);
        }
        Declared called = target.declared();
        Declared parameter = Arguments.of(called, call, resolver).named(name);
        if (parameter != null) {
            return Named.of(List.of(parameter));
        }
        boolean constructs = called.kind().isType() || called.kind() == Kind.CONSTRUCTOR;
        Value field = constructs ? resolver.members.find(resolver.evaluator.value(call), name, Usage.VALUE) : null;
        return field == null ? Value.UNKNOWN : field;
    }

    Value ofResult(Declared function) {
        if (function.type() != null) {
            return resolver.types.of(function.type(), Map.of());
        }
        Value expected = resolver.evaluator.value(function.expected());
        Member signature = resolver.results.signature(expected);
        return signature == null
                ? Value.UNKNOWN
                : resolver.types.of(signature.declared().type(), signature.bindings());
    }

    /** What a lambda is handed at an index, whether it declares that parameter or not. */
    public Value ofParameter(Declared lambda, int index) {
        Value expected = resolver.evaluator.value(lambda.expected());
        Member signature = resolver.results.signature(expected);
        if (signature != null) {
            List<Declared> parameters =
                    Lists.filter(signature.declared().parameters(), each -> !each.is(Modifier.EXTENDED));
            return index < parameters.size()
                    ? resolver.types.of(parameters.get(index).type(), signature.bindings())
                    : Value.UNKNOWN;
        }
        Outside library = resolver.containers.of(expected);
        return library != null && index < library.arguments().size()
                ? library.arguments().get(index)
                : Value.UNKNOWN;
    }

    /** Whether a lambda is known to be handed nothing. */
    public boolean takesNothing(Declared lambda) {
        Value expected = resolver.evaluator.value(lambda.expected());
        Member signature = resolver.results.signature(expected);
        return signature == null
                ? expected instanceof Outside tuple
                        && tuple.name().equals(Containers.TUPLE)
                        && tuple.arguments().isEmpty()
                : signature.declared().parameters().stream().allMatch(each -> each.is(Modifier.EXTENDED));
    }

    /** What "this" is within a lambda, if the lambda is known to have its own. */
    public @Nullable Value receiverOf(Declared lambda) {
        Expr expected = lambda.expected();
        Member signature = resolver.results.signature(resolver.evaluator.value(expected));
        if (signature == null) {
            return expected != null && expected.op() == Op.ARGUMENT
                    ? resolver.library.receiverOfCallback(expected.target())
                    : null;
        }
        List<Declared> parameters = signature.declared().parameters();
        return !parameters.isEmpty() && parameters.get(0).is(Modifier.EXTENDED)
                ? resolver.types.of(parameters.get(0).type(), signature.bindings())
                : null;
    }
}
