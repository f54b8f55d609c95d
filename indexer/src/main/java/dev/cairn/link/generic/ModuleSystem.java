package dev.cairn.link.generic;

import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.link.generic.Value.Prefix;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One way in which names reach other files. Null always means "not found". */
interface ModuleSystem {
    /** What an import's path stands for. */
    Value module(String source, Declared context);

    /** A name that a file offers to others. */
    default @Nullable Value member(Facts module, String name, Usage usage) {
        return null;
    }

    default @Nullable Value member(Prefix prefix, String name, Usage usage) {
        return null;
    }

    /** A name that is visible in a file or package without being declared or imported there. */
    default @Nullable Value ambient(Declared namespace, String name, Usage usage) {
        return null;
    }

    /** What to make of a name that was found nowhere. */
    default Value unbound(String name, Declared context) {
        return new Value.Outside(name, List.of());
    }

    /** The file that an import or include names, if it names no symbol. */
    default @Nullable Facts file(String source, Declared context) {
        return module(source, context) instanceof Value.FileModule module ? module.file() : null;
    }
}
