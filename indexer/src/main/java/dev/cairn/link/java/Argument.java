package dev.cairn.link.java;

import dev.cairn.link.java.JType.Special;

/**
 * An argument of a call. A lambda cannot be walked before the overload is chosen and its parameters' types are known,
 * so an argument may be partly walked. Each is still walked exactly once.
 */
interface Argument {
    /** What is known of its type so far. */
    JType type();

    /**
     * Walks what can be walked now that the parameter is known, and passes the types that it finds to the call's inference.
     *
     * @param force whether this is the last chance, so that nothing may be left
     * @return whether nothing is left
     */
    boolean advance(JType parameter, Inference inference, boolean force);

    /** An argument that has been walked. */
    record Value(JType type) implements Argument {
        @Override
        public boolean advance(JType parameter, Inference inference, boolean force) {
            inference.fromArgument(parameter.withoutWildcard(), type);
            return true;
        }
    }

    /** A lambda or a method reference. */
    interface Functional extends Argument {
        @Override
        default JType type() {
            return Special.UNKNOWN;
        }

        /** Whether it could implement this method, judging by its form. */
        boolean hasShapeOf(MethodSymbol function);

        /** The type of its result, if that does not depend on the overload; else unknown. */
        JType fixedResult();

        /** The type of its result, once it has been walked. */
        JType walkedResult();
    }
}
