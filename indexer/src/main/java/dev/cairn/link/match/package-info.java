/**
 * Matches endpoints with each other: requests with routes, events with consumers, injections with providers.
 *
 * <p>Invariant: a result follows from the endpoints and their files' paths alone, never from ids or from an earlier
 * result. So an index that followed any edits has the edges of a clean rebuild, and two folders match as one would.
 */
@NullMarked
package dev.cairn.link.match;

import org.jspecify.annotations.NullMarked;
