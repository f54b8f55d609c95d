/** The table of languages, and the vocabulary of their query files. Everything here is immutable. */
@NullMarked
package dev.cairn.code.language;

import org.jspecify.annotations.NullMarked;
