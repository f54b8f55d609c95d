/**
 * One front's view of the engine: which live folders it may see, and which of them a request means.
 *
 * <p>Invariant: no path outside the front's roots and allowed folders is resolved, opened or indexed.
 */
@NullMarked
package dev.cairn.folder.access;

import org.jspecify.annotations.NullMarked;
