/**
 * How a file's references become edges.
 *
 * <p>Every linker of a file's language runs, in the order of {@code registry.Linkers}, and each edge records which one
 * made it. A linker may defer a file until all others have their first edges. A slow linker waits for the background pass, where it takes the place of the one linker that it names. A
 * linker that fails loses only its own edges. Each pass stores a file's edges as a whole, with the look-ups of exactly
 * the linkers that made them.
 *
 * <p>Invariant: a linker learns about other files only through {@link dev.cairn.link.Project}, which records each
 * look-up, found or not. A file is linked again when one of its look-ups would answer otherwise, so an index that
 * followed any edits has the edges of a clean rebuild. What a file offers (providers) and looks up (dependencies) is
 * stored under keys made of names and relative paths, never of a folder's location or ids, so that folders can be
 * joined. A project is used by one thread; a linker, by several.
 */
@NullMarked
package dev.cairn.link;

import org.jspecify.annotations.NullMarked;
