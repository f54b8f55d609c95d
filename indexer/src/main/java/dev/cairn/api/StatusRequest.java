package dev.cairn.api;

import org.jspecify.annotations.Nullable;

/**
 * The arguments of index_status.
 *
 * @param path a folder or one file
 */
public record StatusRequest(
        @Nullable String runId,
        @Nullable String path,
        @Nullable String root) {
    public static final StatusRequest ALL = new StatusRequest(null, null, null);
}
