/**
 * The vectors of a folder's chunks, one LanceDB table for each model, and the engine's cache of vectors by text.
 *
 * <p>Invariant: a table is written before the checkpoint that records it, and a step writes only the difference
 * between the catalog and the table, so replaying after a crash is harmless. One thread writes a table; queries read
 * the last version that it published. Both stores hold no text and can be deleted: a damaged one is made again.
 */
@NullMarked
package dev.cairn.projection.vectors;

import org.jspecify.annotations.NullMarked;
