/**
 * Finds and ranks passages. A search reads one snapshot of each store and changes nothing; checking its citations
 * against the disk is the caller's job.
 *
 * <p>Words and vectors only nominate chunks. A chunk that the catalog's snapshot lacks is dropped, and what the word index
 * keeps of a file counts only for that snapshot's version of it. So a projection that is behind can cost a result, but
 * never gives a wrong line.
 */
@NullMarked
package dev.cairn.query.search;

import org.jspecify.annotations.NullMarked;
