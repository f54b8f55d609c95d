/**
 * What the formats of documents and config files share: windows of lines, headings, and the facts for linking.
 *
 * <p>Invariant: passages and facts follow from the masked text alone. A binary format therefore writes its pages and
 * headings into the text that it decodes. Formats hold no state between files, and any thread may call them.
 */
@NullMarked
package dev.cairn.format.document;

import org.jspecify.annotations.NullMarked;
