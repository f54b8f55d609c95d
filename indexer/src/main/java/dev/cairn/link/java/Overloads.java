package dev.cairn.link.java;

import dev.cairn.link.Lists;
import dev.cairn.link.java.JType.Special;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses among overloads as the language does: without boxing, then with it, then with variable arity. */
record Overloads(AstWalk walk) {
    /**
     * @param spread whether trailing arguments are gathered into an array
     * @param applies whether the arguments' types were seen to fit, and not only their number
     * @param certain false if types that are not known could make another overload the right one
     */
    record Choice(MethodSymbol method, boolean spread, boolean applies, boolean certain) {}

    private enum Phase {
        STRICT,
        BOXING,
        SPREAD
    }

    @Nullable
    Choice choose(List<MethodSymbol> overloads, List<Argument> arguments) {
        List<MethodSymbol> candidates = Lists.filter(overloads, method -> method.takes(arguments.size()));
        if (candidates.isEmpty()) {
            return null;
        }
        for (Phase phase : Phase.values()) {
            List<MethodSymbol> applicable = Lists.filter(candidates, each -> fit(each, arguments, phase) != Fit.NO);
            if (!applicable.isEmpty()) {
                return mostSpecific(applicable, arguments, phase);
            }
        }
        // Inference is approximate, so a sole candidate is right unless a dependency's class may hold another.
        MethodSymbol first = candidates.get(0);
        boolean sole =
                candidates.size() == 1 && walk.hierarchy.lineage(first.owner()).complete();
        return new Choice(first, first.stub().varargs(), false, sole);
    }

    boolean mayApply(MethodSymbol method, List<Argument> arguments) {
        return method.takes(arguments.size())
                && (fit(method, arguments, Phase.BOXING) != Fit.NO || fit(method, arguments, Phase.SPREAD) != Fit.NO);
    }

    private Fit fit(MethodSymbol method, List<Argument> arguments, Phase phase) {
        boolean spread = phase == Phase.SPREAD;
        Fit fit = Fit.of(spread ? method.stub().varargs() : method.parameters().size() == arguments.size());
        for (int index = 0; index < arguments.size() && fit != Fit.NO; index++) {
            JType parameter = method.parameter(index, spread);
            Argument argument = arguments.get(index);
            fit = fit.and(
                    argument instanceof Argument.Functional functional
                            ? implementsParameter(functional, parameter)
                            : walk.conversions.converts(
                                    argument.type(), parameter, method.variables(), phase != Phase.STRICT));
        }
        return fit;
    }

    private Fit implementsParameter(Argument.Functional argument, JType parameter) {
        MethodSymbol function = walk.members.function(parameter);
        if (function != null) {
            return Fit.of(argument.hasShapeOf(function));
        }
        boolean open = parameter instanceof JType.Declared declared
                ? declared.symbol().stub.isInterface()
                        && !walk.hierarchy.lineage(declared.symbol()).complete()
                : parameter instanceof JType.External || parameter.equals(Special.UNKNOWN);
        return open ? Fit.MAYBE : Fit.NO;
    }

    private Choice mostSpecific(List<MethodSymbol> applicable, List<Argument> arguments, Phase phase) {
        boolean spread = phase == Phase.SPREAD;
        List<MethodSymbol> left = applicable;
        if (left.size() > 1) {
            left = narrow(left, method -> takesResults(method, arguments, spread));
            left = narrow(left, method -> !spread && takesExactly(method, arguments));
        }
        if (left.size() == 1) {
            return new Choice(left.get(0), spread, true, true);
        }
        MethodSymbol best = left.get(0);
        for (MethodSymbol method : left) {
            if (!isAsSpecific(best, method, arguments, spread) && isAsSpecific(method, best, arguments, spread)) {
                best = method;
            }
        }
        boolean certain = fit(best, arguments, phase) == Fit.YES;
        for (MethodSymbol method : left) {
            certain &= isAsSpecific(best, method, arguments, spread);
        }
        return new Choice(best, spread, true, certain);
    }

    private static List<MethodSymbol> narrow(List<MethodSymbol> methods, Predicate<MethodSymbol> test) {
        List<MethodSymbol> kept = Lists.filter(methods, test);
        return kept.isEmpty() ? methods : kept;
    }

    private boolean takesExactly(MethodSymbol method, List<Argument> arguments) {
        return IntStream.range(0, arguments.size()).allMatch(index -> {
            JType type = arguments.get(index).type();
            return !type.isBlank() && Conversions.isSame(type, method.parameter(index, false));
        });
    }

    /** Whether the results of the lambdas and method references suit the functions that the method wants. */
    private boolean takesResults(MethodSymbol method, List<Argument> arguments, boolean spread) {
        for (int index = 0; index < arguments.size(); index++) {
            if (arguments.get(index) instanceof Argument.Functional argument) {
                JType wanted = resultOf(method.parameter(index, spread));
                if (wanted != JType.Primitive.VOID && !suits(argument.fixedResult(), wanted, method)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean suits(JType result, JType wanted, MethodSymbol method) {
        return result != JType.Primitive.VOID
                && walk.conversions.converts(result, wanted, method.variables(), true) != Fit.NO;
    }

    private JType resultOf(JType functionalType) {
        MethodSymbol function = walk.members.function(functionalType);
        return function == null ? Special.UNKNOWN : function.result().withoutWildcard();
    }

    private boolean isAsSpecific(MethodSymbol first, MethodSymbol second, List<Argument> arguments, boolean spread) {
        int count = spread ? Math.max(arguments.size(), second.parameters().size()) : arguments.size();
        for (int index = 0; index < count; index++) {
            JType own = first.parameter(index, spread);
            JType other = second.parameter(index, spread);
            boolean specific = Conversions.isSame(own, other)
                    || walk.conversions.isSubtype(own, other, second.variables()) == Fit.YES
                    || (index < arguments.size()
                            && arguments.get(index) instanceof Argument.Functional argument
                            && walk.conversions.isSubtype(other, own, first.variables()) != Fit.YES
                            && hasBetterResult(argument.fixedResult(), resultOf(own), resultOf(other), second));
            if (!specific) {
                return false;
            }
        }
        return true;
    }

    /** Between unrelated functional interfaces, the one wins that keeps a result, and keeps it unconverted. */
    private boolean hasBetterResult(JType result, JType own, JType other, MethodSymbol otherMethod) {
        if (result.isUnknown() || own == JType.Primitive.VOID) {
            return false;
        }
        if (other == JType.Primitive.VOID) {
            return true;
        }
        if ((own instanceof JType.Primitive) != (other instanceof JType.Primitive)) {
            return (own instanceof JType.Primitive) == (result instanceof JType.Primitive);
        }
        return walk.conversions.isSubtype(own, other, otherMethod.variables()) == Fit.YES;
    }
}
