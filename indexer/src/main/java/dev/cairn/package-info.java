/** Cairn as a library. {@link dev.cairn.Cairn} and the package {@code api} are its public API; the rest may change. */
@NullMarked
package dev.cairn;

import org.jspecify.annotations.NullMarked;
