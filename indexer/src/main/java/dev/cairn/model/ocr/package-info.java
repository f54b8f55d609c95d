/**
 * Reads text from pictures with Tesseract, for scanned pages and video frames.
 *
 * <p>A recognizer is used by one thread at a time, and holds native memory until it is closed. Natives are extracted
 * once, into the data directory's cache.
 */
@NullMarked
package dev.cairn.model.ocr;

import org.jspecify.annotations.NullMarked;
