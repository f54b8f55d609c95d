/**
 * Finds dead code in a snapshot. Thread-safe.
 *
 * <p>Invariant: doubt means live. A symbol is listed only if it has no edge, no mention and no role.
 */
@NullMarked
package dev.cairn.query.unused;

import org.jspecify.annotations.NullMarked;
