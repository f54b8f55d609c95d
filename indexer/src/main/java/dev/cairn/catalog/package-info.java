/**
 * The truth about one folder, in SQLite: files, their masked text, chunks and edges.
 *
 * <p>Invariant: the catalog commits first, and each change of a file takes the next sequence number. A projection
 * records the last number that it applied only once that is durable, so after a crash it replays, never skips. Writes
 * are serialised; any number of readers each hold one snapshot. An edge may name a chunk that is gone until its file
 * is linked again, so readers skip ends that they cannot find.
 */
@NullMarked
package dev.cairn.catalog;

import org.jspecify.annotations.NullMarked;
