/**
 * Turns sound into timed sentences, a window at a time. It runs in the media worker, on one thread, and keeps nothing
 * between batches but a loaded model, or what a server has refused.
 */
@NullMarked
package dev.cairn.media.speech;

import org.jspecify.annotations.NullMarked;
