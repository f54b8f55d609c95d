/**
 * Puts libraries in the generic resolver's view. Each language's rules are the project's own, and look in a library
 * only for what the project does not have.
 *
 * <p>Invariant: a library's file is asked for only when a name leads to it, and a call is reported only if it is proven.
 */
@NullMarked
package dev.cairn.link.library.generic;

import org.jspecify.annotations.NullMarked;
