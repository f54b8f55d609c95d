/** Reads doc comments. A comment's style is recognised from its text, not from its language. Nothing is shared. */
@NullMarked
package dev.cairn.format.code.comment;

import org.jspecify.annotations.NullMarked;
