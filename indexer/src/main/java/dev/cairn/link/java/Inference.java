package dev.cairn.link.java;

import dev.cairn.link.Lists;
import dev.cairn.link.java.JType.Special;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Works out the type arguments of one call, from its arguments first and from its target otherwise. */
final class Inference {
    private final AstWalk walk;
    private final List<JType.Variable> variables;
    private final Map<JType.Variable, JType> values = new HashMap<>();

    /** Upper bounds, which stand in while no argument has given a value. */
    private final Map<JType.Variable, JType> hints = new HashMap<>();

    Inference(AstWalk walk, List<JType.Variable> variables) {
        this.walk = walk;
        this.variables = variables;
    }

    /** Learns from a value of type {@code actual} flowing into {@code formal}, which may name the variables. */
    void fromArgument(JType formal, JType actual) {
        if (variables.isEmpty() || actual.isBlank()) {
            return;
        }
        if (formal instanceof JType.Wildcard wildcard) {
            if (wildcard.upper()) {
                fromArgument(wildcard.bound(), walk.hierarchy.valueType(actual));
            } else {
                fromTarget(wildcard.bound(), actual);
            }
        } else if (formal instanceof JType.Variable variable && variables.contains(variable)) {
            values.merge(variable, walk.conversions.boxed(actual), walk.conversions::commonReference);
        } else if (formal instanceof JType.Array array && actual instanceof JType.Array given) {
            fromArgument(array.element(), given.element());
        } else if (formal instanceof JType.External && Conversions.isSame(formal, actual)) {
            Lists.forEachPair(formal.arguments(), actual.arguments(), this::fromArgument);
        } else if (formal instanceof JType.Declared declared
                && !declared.arguments().isEmpty()) {
            JType.Declared given = walk.hierarchy.asSuper(actual, declared.symbol());
            if (given != null) {
                Lists.forEachPair(declared.arguments(), given.arguments(), this::fromArgument);
            }
        }
    }

    /** Learns from a value of type {@code formal}, which may name the variables, flowing into {@code target}. */
    void fromTarget(JType formal, JType target) {
        JType wanted = target.withoutWildcard();
        if (variables.isEmpty() || wanted.isBlank()) {
            return;
        }
        if (formal.withoutWildcard() instanceof JType.Variable variable && variables.contains(variable)) {
            hints.putIfAbsent(variable, walk.conversions.boxed(wanted));
        } else if (wanted instanceof JType.Declared declared
                && !declared.arguments().isEmpty()) {
            JType.Declared own = walk.hierarchy.asSuper(formal, declared.symbol());
            if (own != null) {
                Lists.forEachPair(own.arguments(), declared.arguments(), this::fromTarget);
            }
        }
    }

    boolean isOpen(JType type) {
        return type.mentions(variable -> variables.contains(variable) && known(variable) == null);
    }

    /** The type with what is known so far; an open variable is unknown. */
    JType apply(JType type) {
        return apply(type, variable -> Special.UNKNOWN);
    }

    /** The type once nothing more will be learnt; an open variable has its bound, if it declares one. */
    JType conclude(JType type) {
        return apply(
                type,
                variable -> variable.stub.bounds().isEmpty() ? Special.UNKNOWN : walk.hierarchy.erasure(variable));
    }

    private JType apply(JType type, Function<JType.Variable, JType> ifOpen) {
        if (variables.isEmpty()) {
            return type;
        }
        return type.substitute(variable -> {
            JType known = known(variable);
            return known == null && variables.contains(variable) ? ifOpen.apply(variable) : known;
        });
    }

    private @Nullable JType known(JType.Variable variable) {
        return values.getOrDefault(variable, hints.get(variable));
    }
}
