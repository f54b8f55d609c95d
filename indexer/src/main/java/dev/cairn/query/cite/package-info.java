/**
 * Reads what a caller cites: Cairn's own citations, the frames of stack traces, and links to source.
 *
 * <p>Invariant: a citation only ever means a file that a catalog of the query already has. Unless what was written is that
 * file's path or the end of it, a note says so.
 */
@NullMarked
package dev.cairn.query.cite;

import org.jspecify.annotations.NullMarked;
