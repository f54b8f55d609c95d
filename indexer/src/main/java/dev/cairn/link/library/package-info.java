/**
 * Follows a file's calls into its dependencies, when a query asks for them.
 *
 * <p>Invariant: nothing found here is stored, so the project's own edges do not depend on which packages were read.
 */
@NullMarked
package dev.cairn.link.library;

import org.jspecify.annotations.NullMarked;
