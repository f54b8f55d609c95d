package dev.cairn.link.framework.code;

import com.google.common.collect.Iterables;
import dev.cairn.format.code.outline.Declaration;
import java.util.List;
import java.util.regex.Pattern;

/** A quick look at whether a value may hold a path. Working out every argument of every call would cost far more. */
final class WrittenPaths {
    private static final int DEEPEST = 4;

    /** Larger expressions are programs, such as callbacks, whose own calls are looked at. */
    private static final int MOST_NODES = 200;

    private static final Pattern MAKES_ADDRESS = Pattern.compile("(?i)ur[il]|path|endpoint|route");

    private WrittenPaths() {}

    static boolean mayBeIn(Code code) {
        return mayBeIn(code, 0);
    }

    private static boolean mayBeIn(Code code, int depth) {
        Declaration declared = code.file().parsed().outline().declaredBy(code.node());
        if (depth > DEEPEST || (declared != null && declared.kind().isCallable())) {
            return false;
        }
        if (code.isString() && code.source().indexOf('/') >= 0) {
            return true;
        }
        if (code.isCall()) {
            Code receiver = code.receiver();
            boolean builds = StringFunctions.builds(code);
            return (!builds && MAKES_ADDRESS.matcher(code.name()).find())
                    || (builds
                            && Iterables.any(
                                    Iterables.concat(
                                            code.arguments(), receiver == null ? List.of() : List.of(receiver)),
                                    part -> mayBeIn(part, depth)));
        }
        Syntax.Entry entry = code.file().syntax().entry(code.node());
        if (entry != null && !entry.value().equals(code.node())) {
            return mayBeIn(code.at(entry.value()), depth);
        }
        if (code.name().isEmpty()) {
            return code.file().syntax().within(code.node()).size() <= MOST_NODES
                    && code.node().significantChildren().stream().anyMatch(part -> mayBeIn(code.at(part), depth));
        }
        Symbol variable = code.symbol();
        return variable != null
                && variable.kind().isVariable()
                && (variable.file().equals(code.file()) || variable.file().writesUrl())
                && Variables.valuesOf(variable, code).stream().anyMatch(value -> mayBeIn(value, depth + 1));
    }
}
