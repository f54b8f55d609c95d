/**
 * Which packages a project depends on, and where their source lies on this machine.
 *
 * <p>Invariant: only what the project's manifests or lock files lead to is listed. Nothing is downloaded or written, no
 * build tool is run, and nothing is read outside the folder unless the front may see it.
 */
@NullMarked
package dev.cairn.source.packages;

import org.jspecify.annotations.NullMarked;
