package dev.cairn.folder.live;

import dev.cairn.catalog.FileContent;
import dev.cairn.catalog.FileFingerprint;
import dev.cairn.catalog.FileState;
import org.jspecify.annotations.Nullable;

/** What came of looking into one file. */
public sealed interface Reading {
    FileFingerprint seen();

    /** Its content is what the catalog has. */
    record Unchanged(FileFingerprint seen, int fileId) implements Reading {}

    record Parsed(
            FileFingerprint seen,
            FileContent content,
            @Nullable String problem) implements Reading {}

    /** It was deleted between the listing and the reading. */
    record Gone(FileFingerprint seen) implements Reading {}

    record Unread(FileFingerprint seen, FileState state, String reason) implements Reading {}
}
