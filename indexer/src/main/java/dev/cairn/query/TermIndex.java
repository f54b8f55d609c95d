package dev.cairn.query;

import dev.cairn.catalog.CatalogReader;
import java.util.Set;

/** Where a query looks names up, so that it need not read every file. */
@FunctionalInterface
public interface TermIndex {
    /** For a scope in which no name is looked up. */
    TermIndex NONE = (term, snapshot) -> Set.of();

    /** The ids of all files that have a term of the word index in a snapshot, and perhaps of others. */
    Set<Integer> filesWith(String term, CatalogReader snapshot);
}
