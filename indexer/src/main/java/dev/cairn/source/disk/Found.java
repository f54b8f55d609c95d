package dev.cairn.source.disk;

import org.jspecify.annotations.Nullable;

/**
 * A path that no rule ignores.
 *
 * @param failure why it could not be examined or listed
 */
public record Found(String path, DiskEntry entry, @Nullable String failure) {}
