/**
 * Blanks the macros, and the syntax too new for a grammar, that would hide declarations from it.
 *
 * <p>Invariant: the result has the text's length and line ends, so every position holds for both. It follows from the
 * text alone, in time linear in its length. Any thread may call.
 */
@NullMarked
package dev.cairn.format.code.macro;

import org.jspecify.annotations.NullMarked;
