/**
 * Reads a project's build files, to tell which module a file is in and which others it can see.
 *
 * <p>Invariant: only what a build file says plainly hides anything. Where one is missing, unreadable or computes its
 * references, everything is seen. Build files are read through {@link dev.cairn.link.Project} and never run.
 */
@NullMarked
package dev.cairn.link.modules;

import org.jspecify.annotations.NullMarked;
