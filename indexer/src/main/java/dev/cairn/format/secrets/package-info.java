/**
 * Keeps secrets out of everything that Cairn stores or says.
 *
 * <p>Invariant: masking depends on the path and the text alone, takes linear time, keeps every line end, and changes
 * nothing in text that is already masked. Nothing here holds state, so any thread may call it.
 */
@NullMarked
package dev.cairn.format.secrets;

import org.jspecify.annotations.NullMarked;
