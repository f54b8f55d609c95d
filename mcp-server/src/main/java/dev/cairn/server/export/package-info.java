/**
 * Writes moments for editing programs and spreadsheets, one class a format. All timelines are written from one
 * {@link dev.cairn.server.export.Stringout}, which alone turns seconds into frames. Nothing here reads or changes media.
 */
@NullMarked
package dev.cairn.server.export;

import org.jspecify.annotations.NullMarked;
