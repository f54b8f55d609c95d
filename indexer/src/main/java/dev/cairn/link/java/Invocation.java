package dev.cairn.link.java;

import dev.cairn.link.java.JType.Special;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call whose overload is chosen, while some of its lambdas may still wait for the call's own target. */
final class Invocation implements Argument {
    private final AstWalk walk;
    private final Inference inference;
    private final JType result;
    private final List<Waiting> waiting = new ArrayList<>();

    private record Waiting(Argument argument, JType parameter) {}

    /** Without a choice, the method is unknown, and the arguments are walked with no help from it. */
    Invocation(AstWalk walk, Overloads.@Nullable Choice choice, List<Argument> arguments, JType resultIfUnknown) {
        this.walk = walk;
        this.inference =
                new Inference(walk, choice == null ? List.of() : choice.method().variables());
        this.result = choice == null ? resultIfUnknown : choice.method().result();
        for (int index = 0; index < arguments.size(); index++) {
            JType parameter = choice == null ? Special.UNKNOWN : choice.method().parameter(index, choice.spread());
            if (arguments.get(index) instanceof Argument.Value value) {
                value.advance(parameter, inference, true);
            } else {
                waiting.add(new Waiting(arguments.get(index), parameter));
            }
        }
        advanceArguments(choice == null);
    }

    @Override
    public JType type() {
        return walk.hierarchy.valueType(inference.apply(result));
    }

    /** The call as an argument of another. */
    Argument asArgument() {
        return waiting.isEmpty() ? new Argument.Value(finish(Special.UNKNOWN)) : this;
    }

    /** Walks all that is left, and returns the call's type. */
    JType finish(JType target) {
        inference.fromTarget(result, target);
        advanceArguments(true);
        return walk.hierarchy.valueType(inference.conclude(result));
    }

    @Override
    public boolean advance(JType parameter, Inference outer, boolean force) {
        inference.fromTarget(result, outer.apply(parameter));
        advanceArguments(force);
        outer.fromArgument(parameter.withoutWildcard(), type());
        return waiting.isEmpty();
    }

    /** One lambda's result may give the next one's parameters, so those that can go on do before any is forced. */
    private void advanceArguments(boolean force) {
        while (!waiting.isEmpty()) {
            if (!waiting.removeIf(each -> each.argument().advance(each.parameter(), inference, false))) {
                if (!force) {
                    return;
                }
                Waiting first = waiting.remove(0);
                first.argument().advance(first.parameter(), inference, true);
            }
        }
    }
}
