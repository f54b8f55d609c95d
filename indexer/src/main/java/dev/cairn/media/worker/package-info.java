/**
 * The media worker: a child JVM in which FFmpeg and the models run, so that a native crash costs one batch. It stores
 * nothing but cached frames, answers one request at a time over its standard streams, and ends when its input does.
 */
@NullMarked
package dev.cairn.media.worker;

import org.jspecify.annotations.NullMarked;
