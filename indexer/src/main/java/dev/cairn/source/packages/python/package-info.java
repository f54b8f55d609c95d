/**
 * The distributions in a Python environment.
 *
 * <p>Invariant: a distribution has only the files that its own metadata lists, though all share one folder.
 */
@NullMarked
package dev.cairn.source.packages.python;

import org.jspecify.annotations.NullMarked;
