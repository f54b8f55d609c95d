package dev.cairn.link.generic.resolve;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Declared.Modifier;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Expr.Op;
import dev.cairn.link.Lists;
import dev.cairn.link.generic.resolve.Value.Named;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Matches the arguments of a call with the parameters of a function.
 *
 * @param receiver the parameter that takes what stands before the call's dot, if one does
 */
record Arguments(@Nullable Declared receiver, List<Declared> parameters, Expr call) {
    /** Leaves out a first parameter that the call writes as its receiver. */
    static Arguments of(Declared function, Expr call, Resolver resolver) {
        List<Declared> parameters = function.parameters();
        if (parameters.isEmpty() || !parameters.get(0).is(Modifier.EXTENDED)) {
            return new Arguments(null, parameters, call);
        }
        Expr callee = call.target().head();
        boolean onReceiver = parameters.get(0).name().isEmpty()
                || (callee.op() == Op.MEMBER && !(resolver.evaluator.value(callee.target()) instanceof Named));
        if (!onReceiver) {
            return new Arguments(null, parameters, call);
        }
        Declared receiver = callee.op() == Op.MEMBER ? parameters.get(0) : null;
        return new Arguments(receiver, parameters.subList(1, parameters.size()), call);
    }

    /** Whether the function takes so many arguments, and of such names. */
    boolean fit() {
        if (call.op() == Op.REFERENCE) {
            return true;
        }
        int required = 0;
        boolean open = false;
        for (Declared parameter : parameters) {
            required += parameter.is(Modifier.OPTIONAL) || parameter.is(Modifier.REST) ? 0 : 1;
            open |= parameter.is(Modifier.REST);
        }
        for (int i = 0; i < call.arguments().size() && !open; i++) {
            if (parameterFor(i) == null) {
                return false;
            }
        }
        return call.arguments().size() >= required;
    }

    /** Also for an index past the written arguments, as the attributes of a tag are. */
    @Nullable
    Declared parameterFor(int index) {
        Expr argument = index < call.arguments().size() ? call.arguments().get(index) : null;
        Declared last = parameters.isEmpty() ? null : parameters.get(parameters.size() - 1);
        if (argument != null && argument.op() == Op.NAMED) {
            return argument.name().isEmpty() ? last : named(argument.name());
        }
        return index < parameters.size() ? parameters.get(index) : last != null && last.is(Modifier.REST) ? last : null;
    }

    @Nullable
    Declared named(String name) {
        return Lists.firstOf(parameters, parameter -> parameter.name().equals(name) ? parameter : null);
    }
}
