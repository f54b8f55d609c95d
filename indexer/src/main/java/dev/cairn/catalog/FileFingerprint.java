package dev.cairn.catalog;

import dev.cairn.api.Mode;

/**
 * What a source held at a path when it was read.
 *
 * @param hash of the content; "" if it was not read
 * @param stamp see {@link StoredFile#stamp}
 * @param missing see {@link StoredFile#missing}
 */
public record FileFingerprint(String path, String hash, long stamp, long bytes, Mode mode, boolean missing) {
    public FileFingerprint(String path, String hash, long stamp, long bytes, Mode mode) {
        this(path, hash, stamp, bytes, mode, false);
    }
}
