/** Links documents and config files to what they mention. A name that fits several things gives guesses, or nothing. */
@NullMarked
package dev.cairn.link.document;

import org.jspecify.annotations.NullMarked;
