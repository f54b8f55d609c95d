/**
 * Finds moments in a folder's videos and recordings. {@link dev.cairn.media.VideoLibraries} is the engine's way in.
 *
 * <p>All of it is thread-safe. FFmpeg and the models run only in child processes, and nothing is loaded, stored or
 * downloaded for a folder without media. Evidence is committed a batch at a time with its checkpoint, so after a crash
 * analysis goes on from there. Media files are only ever read.
 */
@NullMarked
package dev.cairn.media;

import org.jspecify.annotations.NullMarked;
