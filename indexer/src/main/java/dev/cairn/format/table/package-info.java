/**
 * Rows and cells, wherever they are written, and which of the rows are headers.
 *
 * <p>Invariant: masking and extraction find their tables here, so both agree on the heading that a value is under.
 */
@NullMarked
package dev.cairn.format.table;

import org.jspecify.annotations.NullMarked;
