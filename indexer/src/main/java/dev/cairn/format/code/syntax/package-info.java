/**
 * Parses text with tree-sitter, and matches query patterns against the result.
 *
 * <p>Invariant: no native memory outlives a parse. The tree is copied into plain objects at once, because each call of
 * the binding costs more than parsing the node that it asks about. Grammars and queries are immutable and shared by
 * all threads; a tree belongs to the thread that asked for it.
 */
@NullMarked
package dev.cairn.format.code.syntax;

import org.jspecify.annotations.NullMarked;
