/**
 * Keeps the stores of a folder's commits in step with its repository: a catalog, words and vectors like the folder's
 * own, and apart from them, so that no commit bears on the ranking of files or gets into a published snapshot.
 *
 * <p>Invariant: all of it can be made again from the repository. What is left to do follows from comparing the
 * commits that HEAD has with those in the catalog, so a rebase needs no handling of its own.
 */
@NullMarked
package dev.cairn.folder.history;

import org.jspecify.annotations.NullMarked;
