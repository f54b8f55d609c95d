/** Markdown, reStructuredText and AsciiDoc, by section. The formats hold no state, and any thread may call them. */
@NullMarked
package dev.cairn.format.markup;

import org.jspecify.annotations.NullMarked;
