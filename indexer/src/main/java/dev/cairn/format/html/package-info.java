/**
 * HTML, ranked by what a reader sees and cited by its own lines.
 *
 * <p>Invariant: every character of the file is in a passage. Nothing is run or fetched, and jsoup is loaded only when a
 * page is read.
 */
@NullMarked
package dev.cairn.format.html;

import org.jspecify.annotations.NullMarked;
