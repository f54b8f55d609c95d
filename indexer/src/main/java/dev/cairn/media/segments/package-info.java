/**
 * Joins a file's evidence into segments, and gives each a summary. A file's segments are replaced in one commit, and
 * follow from its evidence alone.
 */
@NullMarked
package dev.cairn.media.segments;

import org.jspecify.annotations.NullMarked;
