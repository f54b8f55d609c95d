/**
 * Answers {@code expand_graph}, and picks the neighbours of a search's hits.
 *
 * <p>Invariant: an answer comes from one snapshot of each folder's catalog. Walks are capped by counts and never by
 * time, so that pages are stable, and an answer that a cap cut short says so.
 */
@NullMarked
package dev.cairn.query.graph;

import org.jspecify.annotations.NullMarked;
