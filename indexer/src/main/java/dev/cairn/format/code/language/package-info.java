/** The table of languages, and the vocabulary of their query files. Everything here is immutable. */
@NullMarked
package dev.cairn.format.code.language;

import org.jspecify.annotations.NullMarked;
