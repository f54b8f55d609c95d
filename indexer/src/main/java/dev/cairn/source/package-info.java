/**
 * What there is to index: the files on the disk, and whatever else a {@link dev.cairn.source.Source} lists.
 *
 * <p>Invariant: visibility and freshness are decided here, in the same way for every kind of item. An item that a rule
 * covers is never listed, and so leaves the catalog and all that follows it. An item whose stamp is unchanged has the
 * same content; any other is read again, by a scan or by the query that is about to cite it.
 */
@NullMarked
package dev.cairn.source;

import org.jspecify.annotations.NullMarked;
