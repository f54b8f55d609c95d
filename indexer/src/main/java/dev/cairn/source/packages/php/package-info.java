/**
 * The packages that Composer has installed.
 *
 * <p>Invariant: a package is read where Composer's own record of the installation puts it.
 */
@NullMarked
package dev.cairn.source.packages.php;

import org.jspecify.annotations.NullMarked;
