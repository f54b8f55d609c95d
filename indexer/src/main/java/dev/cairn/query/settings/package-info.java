/**
 * Finds where a config key or an environment variable is set and read. Nothing is stored for it: the word index names
 * the files that may hold the key, and their stored text is read with each framework's patterns. Thread-safe.
 *
 * <p>Invariant: only the catalog's text is read, and that is masked.
 */
@NullMarked
package dev.cairn.query.settings;

import org.jspecify.annotations.NullMarked;
