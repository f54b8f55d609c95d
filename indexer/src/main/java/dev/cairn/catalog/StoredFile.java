package dev.cairn.catalog;

import dev.cairn.config.Mode;
import dev.cairn.extract.ContentKind;
import org.jspecify.annotations.Nullable;

/**
 * A file's row.
 *
 * @param reason why it was skipped or failed, or what is amiss with an indexed one
 * @param stamp what the disk said of the file when it was last read; 0 if that proves nothing
 * @param binary whether its lines are those of extracted text, not the file's own
 * @param sequence the number of its last change
 * @param generated whether its first lines say that a tool wrote it
 */
public record StoredFile(
        int id,
        String path,
        FileState state,
        @Nullable String reason,
        String language,
        ContentKind kind,
        boolean binary,
        String hash,
        long stamp,
        long bytes,
        int lines,
        int chunks,
        Mode mode,
        LinkState linkState,
        long indexedAtMillis,
        long verifiedAtMillis,
        long sequence,
        boolean generated) {
    public boolean isIndexed() {
        return state == FileState.INDEXED;
    }
}
