/** Writes found moments as marker lists for editing programs. Stateless; no media file is touched. */
@NullMarked
package dev.cairn.query.moments;

import org.jspecify.annotations.NullMarked;
