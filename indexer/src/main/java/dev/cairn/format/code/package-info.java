/**
 * Source code as symbols and edges: {@link dev.cairn.format.code.CodeFormat} takes a file apart, and its linker joins the files.
 *
 * <p>Invariant: a file is parsed once. Both classes are stateless and may be used by many threads. The only things
 * written are the parsers' native libraries, under the data directory's cache.
 */
@NullMarked
package dev.cairn.format.code;

import org.jspecify.annotations.NullMarked;
