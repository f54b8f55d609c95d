/** Writes found moments as marker lists for editing programs. Stateless; no media file is touched. */
@NullMarked
package dev.cairn.video.export;

import org.jspecify.annotations.NullMarked;
