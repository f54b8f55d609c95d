/**
 * What the linker needs of a source file: its declarations, and each reference as a small expression.
 *
 * <p>Invariant: names that a function declares are bound here, once; all others are left to the linker. Facts are
 * stored in the catalog, in a versioned encoding. They do not change after they have been collected or read.
 */
@NullMarked
package dev.cairn.format.code.facts;

import org.jspecify.annotations.NullMarked;
