/**
 * Runs git, and reads where a repository keeps its data.
 *
 * <p>Invariant: nothing is written to a repository, and no program that its configuration names is run. What comes
 * from here is not masked.
 */
@NullMarked
package dev.cairn.source.git;

import org.jspecify.annotations.NullMarked;
