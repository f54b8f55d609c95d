package dev.cairn.model.store;

import org.jspecify.annotations.Nullable;

/**
 * One file of a model.
 *
 * @param path within the model's repository, and within its folder here
 * @param bytes exact for a pinned file; else an estimate, or 0
 * @param sha256 null for an unpinned file, which is verified against the checksum that the hub reports
 */
public record ModelFile(String path, long bytes, @Nullable String sha256) {}
