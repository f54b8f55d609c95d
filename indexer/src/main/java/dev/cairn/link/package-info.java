/**
 * How a file's references become edges.
 *
 * <p>Invariant: a linker learns about other files only through {@link dev.cairn.link.Project}, which records each
 * look-up, found or not. A file is linked again when one of its look-ups would answer otherwise, so an index that
 * followed any edits has the edges of a clean rebuild. A project is used by one thread; a linker, by several.
 */
@NullMarked
package dev.cairn.link;

import org.jspecify.annotations.NullMarked;
