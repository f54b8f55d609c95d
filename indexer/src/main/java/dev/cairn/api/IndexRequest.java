package dev.cairn.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of index_folder. An option that is null stays as it was remembered.
 *
 * @param path a folder, or one file to refresh
 * @param waitSeconds how long to wait for all the work, with progress; the library sets no upper limit
 */
public record IndexRequest(
        String path,
        @Nullable String root,
        @Nullable Mode mode,
        @Nullable List<String> include,
        @Nullable List<String> exclude,
        @Nullable Boolean video,
        boolean force,
        int waitSeconds,
        boolean cancel) {
    public static IndexRequest of(String path, int waitSeconds) {
        return new IndexRequest(path, null, null, null, null, null, false, waitSeconds, false);
    }
}
