/**
 * Source code as passages and facts for linking, through {@link dev.cairn.format.code.CodeFormat}.
 *
 * <p>Invariant: a file is parsed once. The format is stateless and may be used by many threads. The only things
 * written are the parsers' native libraries, under the data directory's cache.
 */
@NullMarked
package dev.cairn.format.code;

import org.jspecify.annotations.NullMarked;
