/**
 * One folder's record of its media, in a SQLite file of its own.
 *
 * <p>Any thread may use it, inside {@link dev.cairn.media.store.VideoStore#read} or {@code write}, which take turns on one
 * connection. A batch's results commit together with its checkpoint, so a crash repeats a batch and never records it twice.
 */
@NullMarked
package dev.cairn.media.store;

import org.jspecify.annotations.NullMarked;
