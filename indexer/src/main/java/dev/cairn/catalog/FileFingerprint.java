package dev.cairn.catalog;

import dev.cairn.api.Mode;

/**
 * What the disk held at a path when it was read.
 *
 * @param hash of the content; "" if it was not read
 * @param stamp see {@link StoredFile#stamp}
 */
public record FileFingerprint(String path, String hash, long stamp, long bytes, Mode mode) {}
