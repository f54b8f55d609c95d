/**
 * A folder's commits, as items to index.
 *
 * <p>Invariant: a file that a rule excludes, under the name that it had or the one that it has now, is in no commit
 * that leaves this package, and a commit that changed only such files is not listed.
 */
@NullMarked
package dev.cairn.source.history;

import org.jspecify.annotations.NullMarked;
