/**
 * Reads media through FFmpeg. Only the media worker may load this package, since a hostile file can crash it. A reader
 * belongs to one thread, opens its file read-only, and counts seconds from the file's start, as a player does.
 */
@NullMarked
package dev.cairn.media.decode;

import org.jspecify.annotations.NullMarked;
