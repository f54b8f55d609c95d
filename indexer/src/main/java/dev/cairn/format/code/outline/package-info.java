/**
 * Turns a syntax tree and its query's captures into declarations, contracts and passages.
 *
 * <p>Invariant: nothing here knows a language; what differs is in the query files. A {@link
 * dev.cairn.format.code.outline.CompiledLanguage} is shared by all threads, and everything else belongs to the thread
 * that reads a file.
 */
@NullMarked
package dev.cairn.format.code.outline;

import org.jspecify.annotations.NullMarked;
