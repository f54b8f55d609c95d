/** PDF, by page. A bad page loses no other. Nothing is written but PDFBox's list of fonts, in the cache. */
@NullMarked
package dev.cairn.format.pdf;

import org.jspecify.annotations.NullMarked;
