/**
 * Analyses a folder's videos and recordings. What is said or written goes on to the catalog, as the items of
 * {@link dev.cairn.media.MediaSource}; objects and frames stay here, and are read through {@link dev.cairn.media.Pictures}.
 *
 * <p>All of it is thread-safe. FFmpeg and the models run only in child processes, and nothing is loaded, stored or
 * downloaded for a folder without media. Evidence is committed a batch at a time with its checkpoint, so after a crash
 * analysis goes on from there. It outlives the catalog, and a file's absence. Media files are only ever read.
 */
@NullMarked
package dev.cairn.media;

import org.jspecify.annotations.NullMarked;
