/** Reads chunks, lines, pages and overviews from one snapshot of the catalog. The caller checks them against the disk. */
@NullMarked
package dev.cairn.query.read;

import org.jspecify.annotations.NullMarked;
