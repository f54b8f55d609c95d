/**
 * One front's view of the engine: which folders it may see, and the tools over them.
 *
 * <p>Invariant: a result leaves this package only after each file that it cites was found unchanged on the disk.
 */
@NullMarked
package dev.cairn.folder.access;

import org.jspecify.annotations.NullMarked;
