/** Word documents. An archive's unpacked size is measured before it is parsed, and nothing is written. */
@NullMarked
package dev.cairn.format.office;

import org.jspecify.annotations.NullMarked;
