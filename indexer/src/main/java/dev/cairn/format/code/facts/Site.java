package dev.cairn.format.code.facts;

import dev.cairn.api.LinkType;
import org.jspecify.annotations.Nullable;

/**
 * A place that may become an edge.
 *
 * @param line where the name is written
 * @param from the index of the passage that holds it
 * @param subject for a supertype, the declaration that lists it; for an import, its own
 */
public record Site(
        LinkType type,
        Expr expr,
        int line,
        int from,
        @Nullable Declared subject) {}
