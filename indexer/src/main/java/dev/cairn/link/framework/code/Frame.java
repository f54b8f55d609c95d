package dev.cairn.link.framework.code;

import dev.cairn.format.code.outline.Declaration;
import org.jspecify.annotations.Nullable;

/**
 * One call of a function that is being looked into, which gives its parameters their values.
 *
 * @param outer the frame that the function was made in, if it is nested in another
 */
record Frame(Declaration function, Code call, @Nullable Frame outer, int depth) {
    private static final int DEEPEST = 7;

    /** Null if calls nest too deep, or the function is being looked into already. */
    static @Nullable Frame of(Declaration function, Code call, @Nullable Frame outer) {
        Frame caller = call.frame();
        for (Frame each = caller; each != null; each = each.call.frame()) {
            if (each.function.equals(function)) {
                return null;
            }
        }
        int depth = caller == null ? 1 : caller.depth + 1;
        return depth > DEEPEST ? null : new Frame(function, call, outer, depth);
    }

    static @Nullable Frame find(@Nullable Frame innermost, @Nullable Declaration function) {
        Frame frame = innermost;
        while (frame != null && !frame.function.equals(function)) {
            frame = frame.outer;
        }
        return frame;
    }
}
