/**
 * Indexes the source of a project's dependencies when a query first needs it, into one store for all folders.
 *
 * <p>Invariant: a stored file is named by its package, path and content, and never changes. A query reaches it only by
 * way of a copy that its own front may read, as that copy is now. So copies share what is equal, and nothing else.
 */
@NullMarked
package dev.cairn.folder.dependencies;

import org.jspecify.annotations.NullMarked;
