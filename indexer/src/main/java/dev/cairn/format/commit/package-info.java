/**
 * Makes a passage of a commit.
 *
 * <p>Invariant: a message is masked whole, before any of it is cut off.
 */
@NullMarked
package dev.cairn.format.commit;

import org.jspecify.annotations.NullMarked;
