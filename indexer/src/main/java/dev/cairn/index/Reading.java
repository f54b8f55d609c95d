package dev.cairn.index;

import dev.cairn.catalog.FileContent;
import dev.cairn.catalog.FileState;
import dev.cairn.catalog.Sighting;
import org.jspecify.annotations.Nullable;

/** What came of looking into one file. */
sealed interface Reading {
    Sighting seen();

    /** Its content is what the catalog has. */
    record Unchanged(Sighting seen, int fileId) implements Reading {}

    record Parsed(
            Sighting seen, FileContent content, @Nullable String problem) implements Reading {}

    /** It was deleted between the listing and the reading. */
    record Gone(Sighting seen) implements Reading {}

    record Unread(Sighting seen, FileState state, String reason) implements Reading {}
}
