package dev.cairn.query.search;

import dev.cairn.catalog.CatalogReader;
import dev.cairn.projection.ngrams.RequiredText;
import java.util.Optional;
import java.util.Set;

/** Where an exact or regex search learns which files are worth reading. */
@FunctionalInterface
public interface ExactFiles {
    /** For files without an index of n-grams. */
    ExactFiles ALL = (required, snapshot) -> Optional.empty();

    /** The ids of all files that hold some text in a snapshot, and perhaps of others; empty if any file may. */
    Optional<Set<Integer>> filesWith(RequiredText required, CatalogReader snapshot);
}
