/**
 * The text in screenshots, diagrams and scans.
 *
 * <p>Invariant: Tesseract is loaded, and its data fetched, only for a picture that shows signs of text. A picture without
 * text is an empty text, and no problem.
 */
@NullMarked
package dev.cairn.format.image;

import org.jspecify.annotations.NullMarked;
