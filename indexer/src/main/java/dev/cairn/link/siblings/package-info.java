/**
 * Draws the edges between indexed folders: requests, deliveries, and the uses of another folder's package.
 *
 * <p>Invariant: it reads the snapshots that it is given and stores nothing, so an edge can only lead to a folder that the
 * caller may see.
 */
@NullMarked
package dev.cairn.link.siblings;

import org.jspecify.annotations.NullMarked;
