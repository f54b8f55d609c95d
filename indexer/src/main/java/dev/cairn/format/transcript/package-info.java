/**
 * What is said or written in a video or recording, as timed passages: one line of text for each cue.
 */
@NullMarked
package dev.cairn.format.transcript;

import org.jspecify.annotations.NullMarked;
