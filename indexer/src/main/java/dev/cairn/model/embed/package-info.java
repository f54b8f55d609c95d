/**
 * Turns text into vectors, with a model in this process or on a server.
 *
 * <p>Everything here is thread-safe and loads nothing before it is needed. A query never waits for passages or for a
 * download. Keys stay in memory, and only while a front that gave them is connected.
 */
@NullMarked
package dev.cairn.model.embed;

import org.jspecify.annotations.NullMarked;
