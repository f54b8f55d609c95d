package dev.cairn.link;

import dev.cairn.catalog.Endpoint;
import org.jspecify.annotations.Nullable;

/**
 * An {@link Endpoint} before it is stored.
 *
 * @param line in the file being linked
 */
public record LinkEnd(
        Endpoint.Terms terms,
        int line,
        Target code,
        @Nullable Target subject) implements LinkResult {
    /** A passage, by its index. */
    public record Target(ProjectFile file, int passage) {}
}
