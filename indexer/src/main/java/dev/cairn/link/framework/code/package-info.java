/**
 * Source code as a framework's rules read it, alike in every language: calls, annotations, and where values come from.
 *
 * <p>Invariant: nothing here names a framework. A file is parsed only when its syntax is asked for, and whoever asks is
 * linked again after any edit of it. Each question has a limit on its steps, so cycles end in an unknown value. The
 * objects serve the linking of one file, on one thread.
 */
@NullMarked
package dev.cairn.link.framework.code;

import org.jspecify.annotations.NullMarked;
