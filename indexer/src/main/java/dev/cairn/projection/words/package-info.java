/**
 * The words of a folder's chunks, in Lucene: a projection of the catalog that holds no text.
 *
 * <p>A word gives the same terms in every language. Other languages than English are stemmed only when a query asks, from
 * the vocabularies kept beside the terms.
 *
 * <p>One thread at a time follows the catalog; any number search. A change is searchable at once and durable at the
 * next commit, which records the catalog's position with it. An index that cannot be opened is made anew.
 */
@NullMarked
package dev.cairn.projection.words;

import org.jspecify.annotations.NullMarked;
