/**
 * Reads what a caller cites: Cairn's own citations, the frames of stack traces, and links to source.
 *
 * <p>Invariant: a citation only ever means a file that a catalog of the query already has. Where that is not the very
 * path that was written, a note says so.
 */
@NullMarked
package dev.cairn.query.cite;

import org.jspecify.annotations.NullMarked;
