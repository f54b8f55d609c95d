/**
 * Answers questions about edges: one hop from the catalog, walks from a Kuzu file that mirrors it.
 *
 * <p>Invariant: a Kuzu file never changes once it is built. It is packed under a name that says which version of the
 * catalog it mirrors, a rename is its commit, and a walk uses it only with a snapshot of that same version. Any thread
 * may query; one builds at a time.
 */
@NullMarked
package dev.cairn.query.graph;

import org.jspecify.annotations.NullMarked;
