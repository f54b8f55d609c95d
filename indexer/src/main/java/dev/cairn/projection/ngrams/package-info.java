/**
 * Chooses the files that an exact or regex search reads, by the short runs of characters that each file has.
 *
 * <p>Invariant: it only ever rules out files that cannot match. A file that it has not caught up with is chosen, and
 * so is every file while it is missing or damaged, so no result depends on its state.
 */
@NullMarked
package dev.cairn.projection.ngrams;

import org.jspecify.annotations.NullMarked;
