/**
 * Finds moments: what is said or written, through the catalog's words and vectors, and what is seen, through the
 * folder's pictures. It joins what happens at one time, and writes nothing.
 */
@NullMarked
package dev.cairn.query.moments;

import org.jspecify.annotations.NullMarked;
