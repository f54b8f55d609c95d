package dev.cairn.api;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A consistent copy of one folder's stores, which belongs to whoever asked for it.
 *
 * @param stores the folder that holds the copy
 * @param commit git's HEAD; null outside a repository, or before its first commit
 * @param dirty whether the folder's files differed from that commit
 * @param catalog the random number that names the copied catalog
 * @param status the folder's, when it was copied
 */
public record Export(
        Path stores,
        String embeddingModel,
        @Nullable String commit,
        boolean dirty,
        long catalog,
        StatusResult.Folder status) {}
