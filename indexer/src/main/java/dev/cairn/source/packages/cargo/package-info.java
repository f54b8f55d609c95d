/**
 * Crates, in a vendor folder or in Cargo's registry.
 *
 * <p>Invariant: a crate is read at the version that Cargo.lock names.
 */
@NullMarked
package dev.cairn.source.packages.cargo;

import org.jspecify.annotations.NullMarked;
