/**
 * Says what a folder is made of: its map, and the list of its routes.
 *
 * <p>Invariant: an answer follows from one snapshot of each folder's catalog and never from the disk, so a replica gives
 * the same one. Thread-safe.
 */
@NullMarked
package dev.cairn.query.map;

import org.jspecify.annotations.NullMarked;
