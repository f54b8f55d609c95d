/**
 * One folder's stores, and the queries on them. {@link dev.cairn.folder.QueryService} serves a live folder and a
 * published one alike, through {@link dev.cairn.folder.Folder}.
 *
 * <p>Invariant: a query reads one snapshot of each folder's catalog, and its result leaves this package only after the
 * folder has found each file that it cites unchanged. If one has changed, it is indexed and the query runs again.
 */
@NullMarked
package dev.cairn.folder;

import org.jspecify.annotations.NullMarked;
