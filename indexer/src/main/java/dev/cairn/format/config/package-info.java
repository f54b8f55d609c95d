/** Config files, by top-level key. A syntax error loses no text, and no entity, alias or tag is ever expanded. */
@NullMarked
package dev.cairn.format.config;

import org.jspecify.annotations.NullMarked;
