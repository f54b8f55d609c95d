/**
 * Answers from a folder's commits: a target's history, searches, and the reading of one commit.
 *
 * <p>Invariant: git only proposes. Whatever is shown or matched of an old file has passed the folder's rules and been
 * masked, so no answer depends on a masked value.
 */
@NullMarked
package dev.cairn.query.history;

import org.jspecify.annotations.NullMarked;
