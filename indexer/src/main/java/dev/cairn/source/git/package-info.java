/**
 * Runs git, and reads where a repository keeps its data.
 *
 * <p>Invariant: nothing is written, and no program that a repository's configuration names is run.
 */
@NullMarked
package dev.cairn.source.git;

import org.jspecify.annotations.NullMarked;
