/**
 * Chooses frames and analyses them. It runs in the media worker, on one thread, and keeps nothing between batches but
 * loaded models and cached frames, which are written atomically and can be decoded again.
 */
@NullMarked
package dev.cairn.media.vision;

import org.jspecify.annotations.NullMarked;
