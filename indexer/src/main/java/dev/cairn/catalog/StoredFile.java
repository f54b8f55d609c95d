package dev.cairn.catalog;

import dev.cairn.api.ContentKind;
import dev.cairn.api.Mode;
import org.jspecify.annotations.Nullable;

/**
 * A file's row.
 *
 * @param reason why it was skipped or failed, or what is wrong with an indexed one
 * @param stamp a hash of its size, times and inode when it was last read; 0 if those could hide a change
 * @param binary whether its lines are those of extracted text, not the file's own
 * @param sequence the number of its last change
 * @param generated whether its first lines say that a tool wrote it
 * @param missing whether it is indexed although it is not on the disk, as a video on a drive that is unplugged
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
        boolean generated,
        boolean missing) {
    /** How the reasons start for text that is not worth indexing, but can be searched literally. They are stored. */
    public static final String MINIFIED = "minified";

    public static final String TOO_LARGE = "larger than limits.maxFileBytes";

    public boolean isSkippedText() {
        return state == FileState.SKIPPED
                && reason != null
                && (reason.startsWith(MINIFIED) || reason.startsWith(TOO_LARGE));
    }

    /** The same row under another path. */
    public StoredFile at(String other) {
        return new StoredFile(
                id,
                other,
                state,
                reason,
                language,
                kind,
                binary,
                hash,
                stamp,
                bytes,
                lines,
                chunks,
                mode,
                linkState,
                indexedAtMillis,
                verifiedAtMillis,
                sequence,
                generated,
                missing);
    }

    public boolean isIndexed() {
        return state == FileState.INDEXED;
    }
}
