/**
 * The queries: search, graph, read, ask and moments. Here is what they share.
 *
 * <p>Invariant: a query reads snapshots, and writes nothing. Projections give it ids, and all that it cites comes from
 * its own snapshot of the catalog. Whether that is still true of the disk is for its caller to check.
 */
@NullMarked
package dev.cairn.query;

import org.jspecify.annotations.NullMarked;
