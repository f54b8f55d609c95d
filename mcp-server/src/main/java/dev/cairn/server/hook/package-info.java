/**
 * What a client's hooks add to an agent's context: a map when a conversation starts, and definitions after a grep.
 *
 * <p>Invariant: a reply holds context and nothing else, so that no hook can block, approve or change a call.
 */
@NullMarked
package dev.cairn.server.hook;

import org.jspecify.annotations.NullMarked;
