/**
 * Stores that follow the catalog: words, vectors, the graph and entities.
 *
 * <p>Invariant: the catalog commits first. A projection records the last change that it applied only once that change is
 * durable, so after a crash it replays, never skips, and all that {@link dev.cairn.projection.Projection#reset} deletes
 * can be made again from the catalog. A projection answers with ids, and may be behind: its readers take the rest from
 * their own snapshot of the catalog, and skip ids that are gone.
 */
@NullMarked
package dev.cairn.projection;

import org.jspecify.annotations.NullMarked;
