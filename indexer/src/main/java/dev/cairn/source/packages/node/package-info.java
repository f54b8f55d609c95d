/**
 * The packages in node_modules.
 *
 * <p>Invariant: a package is found as Node finds it, from the manifest that names it. A workspace's own is no dependency.
 */
@NullMarked
package dev.cairn.source.packages.node;

import org.jspecify.annotations.NullMarked;
