/**
 * Finds moments by their words, objects, meaning and likeness to a description. Any thread may search; each read of the
 * store is short, so analysis goes on meanwhile. All that a search writes is the vectors of texts, which it can make again.
 */
@NullMarked
package dev.cairn.video.search;

import org.jspecify.annotations.NullMarked;
