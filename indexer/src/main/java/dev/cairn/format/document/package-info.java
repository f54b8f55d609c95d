/**
 * Reads documents and config files, and links them to each other and to the code that they name.
 *
 * <p>Invariant: passages and facts follow from the masked text alone. A binary format therefore writes its pages and
 * headings into the text that it decodes. Formats and the linker hold no state between files, and any thread may call
 * them. Nothing is written here but PDFBox's list of fonts, in the data directory's cache.
 */
@NullMarked
package dev.cairn.format.document;

import org.jspecify.annotations.NullMarked;
