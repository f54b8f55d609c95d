/**
 * Reads a folder's edges: single hops from the catalog, and questions about the whole graph from a Kuzu file that
 * mirrors it. It also joins the folders that one query may see. Cypher and Kuzu's types stay in this package.
 *
 * <p>Invariant: a Kuzu file holds only numbers, and never changes once it is built. It is packed under a name that says
 * which version of the catalog it mirrors, a rename is its commit, and a query uses it only with a snapshot of that
 * same version. Any thread may query; one builds at a time.
 */
@NullMarked
package dev.cairn.projection.graph;

import org.jspecify.annotations.NullMarked;
