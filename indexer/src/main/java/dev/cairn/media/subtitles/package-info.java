/**
 * Turns the text of subtitles into what is said, when and by whom. Nothing here needs a native library.
 *
 * <p>Invariant: only known markup is removed, and a malformed cue costs no other cue.
 */
@NullMarked
package dev.cairn.media.subtitles;

import org.jspecify.annotations.NullMarked;
