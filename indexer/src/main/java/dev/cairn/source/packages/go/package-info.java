/**
 * Go's modules, in a vendor folder or in the module cache.
 *
 * <p>Invariant: a module is read at the version, or from the replacement, that go.mod names.
 */
@NullMarked
package dev.cairn.source.packages.go;

import org.jspecify.annotations.NullMarked;
